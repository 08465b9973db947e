from changelint.cli import main

main()
