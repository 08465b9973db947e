# Ways to build a schema. Each defines `fields`, the provider's configuration.
# `«` marks where a finding must be; there must be no other, and nothing left unchecked.

helper with parameters: |
  func fields() Fields { return Fields{"a": text(false), "b": text(true), "c": text(true)} }
  func text(computed bool) *schema.Schema {
      return &schema.Schema{Type: schema.TypeString, Optional: true, Computed: computed, «Default: ""}
  }

assignment that breaks: |
  func fields() Fields {
      s := Fields{"a": {Type: schema.TypeBool, Optional: true, Default: false}}
      «s["a"].Computed = true
      s["a"].Description = "Later, and beside the point."
      return s
  }

assignment that repairs: |
  func fields() Fields {
      s := Fields{"a": {Type: schema.TypeList, Optional: true}}
      s["a"].Elem = &schema.Schema{Type: schema.TypeString}
      return s
  }

a copy leaves its original alone: |
  var base = schema.Schema{Type: schema.TypeString, Required: true}
  func fields() Fields {
      a, b := base, base
      «b.Computed = true
      c := *(&a)
      c.Required, c.Optional = false, true
      return Fields{"a": &a, "b": &b, "c": &c}
  }

a pointer is shared: |
  func fields() Fields {
      shared := &schema.Schema{Type: schema.TypeString, Optional: true}
      s := Fields{"a": shared, "b": shared}
      «s["a"].ConflictsWith = []string{"b"}
      return s
  }

a merged key stays where it is written: |
  func fields() Fields { return merge(Fields{«"Bad": optional()}, Fields{"b": optional()}) }
  func merge(parts ...Fields) (all Fields) {
      all = make(Fields)
      for _, part := range parts {
          for name, field := range part {
              all[name] = field
          }
      }
      return
  }

the standard library: |
  func fields() Fields {
      s := maps.Clone(Fields{"a": optional(), "Gone": optional()})
      maps.Copy(s, Fields{«"version": optional()})
      maps.DeleteFunc(s, func(name string, _ *schema.Schema) bool { return name == "Gone" })
      for _, name := range slices.Sorted(maps.Keys(s)) {
          if !slices.Contains([]string{"version"}, name) {
              s[fmt.Sprintf("%s_%d", strings.ToLower(name), 2)] = optional()
          }
      }
      s["a"].ConflictsWith = strings.Split("a_2,version", ",")
      return s
  }

constants and iota: |
  const (
      first = iota
      second
      prefix, suffix = "a", "_b"
  )
  func fields() Fields {
      return Fields{prefix + suffix: {Type: schema.TypeInt, Optional: true, MinItems: first, «MaxItems: second}}
  }

a table of structs: |
  func fields() Fields {
      s := Fields{}
      for _, row := range [...]struct {
          name string
          kind schema.ValueType
          fallback any
      }{{"a", schema.TypeInt, 1}, {name: "b", kind: schema.TypeString}} {
          s[row.name] = &schema.Schema{Type: row.kind, Required: row.fallback == nil}
          if row.fallback != nil {
              s[row.name].Optional, s[row.name].Default = true, row.fallback
          }
      }
      return s
  }

functional options: |
  type option func(*schema.Schema)
  func withDefault(value any) option { return func(s *schema.Schema) { «s.Default = value } }
  func computed(s *schema.Schema)    { s.Computed = true }
  func text(options ...option) *schema.Schema {
      s := optional()
      for i := 0; i < len(options); i++ {
          options[i](s)
      }
      return s
  }
  func fields() Fields { return Fields{"a": text(computed, withDefault(0)), "b": text(computed)} }

a builder with an embedded struct: |
  type builder struct{ schema.Schema }
  func (b *builder) required() *builder   { b.Required = true; return b }
  func (b builder) optional() *builder    { «b.Optional = true; return &b }
  func (b *builder) done() *schema.Schema { b.Type = schema.TypeString; return &b.Schema }
  func fields() Fields {
      b := new(builder).required()
      return Fields{"a": b.optional().done(), "b": b.done()}
  }

recursion with a type switch: |
  func fields() Fields {
      return outputs(Fields{"a": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: nested(2)}})
  }
  func nested(depth int) *schema.Resource {
      if depth == 0 {
          return &schema.Resource{Schema: Fields{"leaf": {Type: schema.TypeInt, Optional: true, Default: 1}}}
      }
      return &schema.Resource{Schema: Fields{"n": {Type: schema.TypeSet, Optional: true, Elem: nested(depth - 1)}}}
  }
  func outputs(in Fields) Fields {
      for _, field := range in {
          «field.Optional, field.Computed, field.MaxItems = false, true, 0
          switch element := field.Elem.(type) {
          case *schema.Resource:
              outputs(element.SchemaMap())
          case *schema.Schema, nil:
          }
      }
      return in
  }

switch, labels and fallthrough: |
  func fields() Fields {
      s := Fields{}
  names:
      for _, name := range []string{"a", "Skipped", "b", "Stop", "Never"} {
          field := &schema.Schema{Type: schema.TypeString}
          switch name {
          default:
              field.Required = true
          case "Skipped":
              continue
          case "Stop":
              break names
          case "a":
              field.Computed = true
              fallthrough
          case "c":
              field.Optional = true
          }
          s[name] = field
      }
      return s
  }

generics and a map of functions: |
  func pointer[T any](value T) *T { return &value }
  var makers = map[string]func(bool) *schema.Schema{
      "text": func(required bool) *schema.Schema {
          return pointer[schema.Schema](schema.Schema{Type: schema.TypeString, «Computed: required})
      },
  }
  func fields() Fields {
      kind := "text"
      return Fields{"a": makers[kind](false), "b": makers[kind](true)}
  }

init, defer and once: |
  var (
      registered = Fields{}
      once       sync.Once
  )
  func init() { registered["a"] = &schema.Schema{Type: schema.TypeString} }
  func fields() Fields {
      defer func() { registered["b"].Optional = true }()
      once.Do(func() { registered["a"].Optional = true })
      once.Do(func() { registered["a"].Required = true })
      registered["b"] = new(schema.Schema{Type: schema.TypeString})
      return registered
  }

a variable that hides the package: |
  func fields() Fields {
      schema := Fields{"a": optional()}
      «schema["a"].Required = true
      return schema
  }

an interface: |
  type source interface{ fields() Fields }
  type relaxed interface{ relax(Fields) }
  type strict struct{}
  type lax struct{ strict }
  func (strict) fields() Fields { return Fields{"a": {Type: schema.TypeString, Required: true}} }
  func (lax) relax(s Fields)    { «s["a"].Optional = true }
  func fields() Fields {
      all := Fields{}
      for name, each := range map[string]source{"strict": strict{}, "lax": lax{}} {
          s := each.fields()
          if r, ok := each.(relaxed); ok {
              r.relax(s)
          }
          all[name] = s["a"]
      }
      return all
  }

errors are taken not to happen: |
  func fields() Fields {
      if _, err := os.Getwd(); err != nil {
          return nil
      }
      if os.Getenv("BROKEN") != "" {
          panic("broken")
      }
      return Fields{«"alias": optional()}
  }

a block that is rebuilt may name itself: |
  func fields() Fields {
      return Fields{"a": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: &schema.Resource{
          SchemaFunc: func() Fields {
              return Fields{"b": {Type: schema.TypeInt, Optional: true, ConflictsWith: []string{"a.0.b"}}}
          },
      }}}
  }

a type parameter that is a map: |
  func merge[M ~map[K]V, K comparable, V any](a, b M) M {
      made, written := make(M), M{}
      maps.Copy(made, a)
      maps.Copy(written, made)
      maps.Copy(written, b)
      return written
  }
  func fields() Fields { return merge(Fields{«"alias": optional()}, Fields{«"version": optional()}) }

methods of a value that was converted or assigned: |
  type attribute schema.Schema
  func (a *attribute) settable() { a.Optional = true }
  type option func(*schema.Schema)
  func (o option) on(s *schema.Schema) *schema.Schema { o(s); return s }
  type group map[string]*schema.Schema
  func (g group) add(s *schema.Schema) { g["b"] = s }
  func fields() Fields {
      var s group = Fields{"a": {Type: schema.TypeString}}
      (*attribute)(s["a"]).settable()
      s.add(option(func(f *schema.Schema) { «f.Required = true }).on(optional()))
      return s
  }

a pointer to a setting: |
  func set(flag *bool) { «*flag = true }
  func fields() Fields {
      s := Fields{"a": {Type: schema.TypeString}, "b": optional()}
      set(&s["a"].Optional)
      set(&s["b"].Required)
      return s
  }

deferred calls see named results and keep their arguments: |
  func settable(f *schema.Schema) { f.Optional = true }
  func fields() (s Fields) {
      a := &schema.Schema{Type: schema.TypeString}
      first := a
      defer settable(a)
      defer func() { s = Fields{"a": s["Gone"], «"alias": a} }()
      a = optional()
      return Fields{"Gone": first}
  }

iterators: |
  func more(yield func(string, bool) bool) { _ = yield("c", false) && yield("d", true) }
  func fields() Fields {
      s := Fields{"a": {}, "b": {}}
      for name := range maps.Keys(s) { s[name].Optional = true }
      for field := range maps.Values(s) { field.Type = schema.TypeString }
      for name, required := range more {
          s[name] = &schema.Schema{Type: schema.TypeString, «Required: required, Optional: true}
      }
      return s
  }

each round has its own variable: |
  func fields() Fields {
      s := Fields{"a": optional()}
      var later []func()
      for i := 0; i < 2; i++ { later = append(later, func() { s[fmt.Sprint("f", i)] = optional() }) }
      for _, run := range later { run() }
      s["a"].ConflictsWith = []string{"f0", "f1"}
      return s
  }

variables are set before init runs, each once: |
  var base = schema.Schema{Type: schema.TypeString, Optional: true}
  var early = base
  var all, bare = pair()
  var registered = register("c")
  func pair() (Fields, *schema.Schema) { f := &schema.Schema{Type: schema.TypeInt}; return Fields{"b": f}, f }
  func register(name string) bool { all[name] = optional(); return true }
  func init() { base.Required = true }
  func fields() Fields {
      bare.Optional, bare.ConflictsWith, all["a"] = true, []string{"c"}, &early
      return all
  }

arrays: |
  var names = [...]string{schema.TypeString: "text", schema.TypeBool: "flag"}
  func fields() Fields {
      copied := names
      copied[schema.TypeBool] = "Bad"
      return Fields{names[schema.TypeBool]: optional(), names[schema.TypeString]: optional()}
  }

the shallowest embedded field wins: |
  type deep struct{ required bool }
  type middle struct{ deep }
  type near struct{ required bool }
  type spec struct{ middle; near }
  func fields() Fields {
      f := optional()
      f.Required = spec{middle{deep{true}}, near{false}}.required
      return Fields{"a": f}
  }

local types of one name: |
  func first() string { type spec struct{ name, bad string }; return spec{"a", "Bad"}.name }
  func fields() Fields {
      type spec struct{ bad, name string }
      return Fields{first(): optional(), spec{"Bad", "b"}.name: optional()}
  }

pointers as keys, sorting and clearing: |
  func fields() Fields {
      s, names := Fields{"Gone": optional()}, []string{"b", cmp.Or("", "a")}
      clear(s)
      sort.Slice(names, func(i, j int) bool { return names[i] < names[j] })
      s["a"], s["b"] = &schema.Schema{Type: schema.TypeString, ConflictsWith: names[1:]}, optional()
      for field := range map[*schema.Schema]bool{s["a"]: true} { field.Optional = true }
      return s
  }

a write to a part of a slice changes the whole: |
  func without(all []string, i int) []string {
      rest := slices.Clone(all)
      copy(rest[i:], rest[i+1:])
      return rest[:len(rest)-1]
  }
  func fields() Fields {
      s, all := Fields{}, []string{"a", "b", "c"}
      for i, name := range all {
          s[name] = optional()
          s[name].ConflictsWith = without(all, i)
      }
      return s
  }

a named string that spells itself: |
  type tier string
  const pro tier = "Pro"
  func (t tier) String() string { return string(t) }
  func fields() Fields { return Fields{«pro.String(): optional()} }

names that are not ASCII: |
  type größe struct{}
  type Größe struct{}
  func (g größe) Feld() *schema.Schema { return optional() }
  func (g *Größe) Feld() *schema.Schema { return &schema.Schema{Type: schema.TypeInt, «Required: true, Computed: true} }
  func fields() Fields { return Fields{"a": größe{}.Feld(), "b": (&Größe{}).Feld()} }
