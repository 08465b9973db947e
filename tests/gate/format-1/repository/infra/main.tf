resource "acme_disk" "data" {
  zone = "a"
  size = "big"
}

resource "acme_disk" "spare" {
  id = "x"
}
