# Faults that take more than one field to make, and their valid neighbours. Each is a whole file.
# `«rule»` marks where a finding of that rule must be; there must be no other.

sdk:
  # Each defines `app`, the provider's one resource. `with` gives it all four operations.

  write-only in a shared block is the fault of the set: |
    func login() *schema.Resource {
        secret := &schema.Schema{Type: schema.TypeString, Optional: true, WriteOnly: true}
        return &schema.Resource{Schema: Fields{"password": secret, "token": secret}}
    }
    func app() *schema.Resource { return with(Fields{
        "fine":   {Type: schema.TypeList, Optional: true, Elem: login()},
        "users":  {«write-only-inside»Type: schema.TypeSet, Optional: true, Elem: login()},
        "admins": {Type: schema.TypeList, Optional: true, «write-only-inside»Computed: true, Elem: login()},
    })}

  write-only that is assigned inside a set: |
    func app() *schema.Resource {
        login := &schema.Resource{Schema: Fields{"password": optional()}}
        r := with(Fields{"users": {Type: schema.TypeSet, Optional: true, Elem: login}})
        «write-only-inside»login.Schema["password"].WriteOnly = true
        return r
    }

  a write-only element: |
    func app() *schema.Resource {
        keys := &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString, WriteOnly: true}}
        return with(Fields{
            "keys":  keys,
            "users": {«write-only-inside»Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{Schema: Fields{"keys": keys}}},
        })
    }

  block mode without a block: |
    func app() *schema.Resource { return with(Fields{
        "a": {Type: schema.TypeString, Optional: true, «config-mode»ConfigMode: schema.SchemaConfigModeBlock},
        "b": {Type: schema.TypeString, Optional: true, ConfigMode: schema.SchemaConfigModeAttr},
        "c": {Type: schema.TypeString, Optional: true, ConfigMode: schema.SchemaConfigModeAuto},
        "d": {Type: schema.TypeString, Optional: true, «config-mode»ConfigMode: -1},
    })}

  settings that are written but not set: |
    var none schema.SchemaValidateFunc
    func app() *schema.Resource { return with(Fields{
        "a": optional(),
        "b": {Type: schema.TypeString, Computed: true, ValidateFunc: none, Default: nil, MaxItems: 0, InputDefault: ""},
        "c": {Type: schema.TypeString, Required: true, ConflictsWith: []string{}, AtLeastOneOf: make([]string, 0)},
        "d": {Type: schema.TypeString, Required: true, ExactlyOneOf: []string(nil), RequiredWith: []string{"a"}},
        "e": {Type: schema.TypeString, Computed: true, StateFunc: schema.SchemaStateFunc(nil)},
        "f": {Type: schema.TypeString, Computed: true, Default: interface{}(nil)},
        "g": {Type: schema.TypeString, Computed: true, Default: any(nil)},
        "h": {Type: schema.TypeMap, Optional: true, WriteOnly: true},
        "Old": {Type: schema.TypeString, Optional: true, Deprecated: "Use a."},
        "1st": optional(),
    })}

  defaults of every kind: |
    func app() *schema.Resource { return with(Fields{
        "a": {Type: schema.TypeFloat, Required: true, «required-setting»Default: 0.0},
        "b": {Type: schema.TypeString, Required: true, «required-setting»Default: string(other.Tier)},
        "c": {Type: schema.TypeInt, Required: true, «required-setting»Default: 5 * other.Minute},
        "d": {Type: schema.TypeInt, Required: true, «required-setting»Default: -other.Limit},
        "e": {Type: schema.TypeString, Required: true, «required-setting»Default: other.Prefix + "x"},
        "f": {Type: schema.TypeMap, Required: true, «required-setting»Default: map[string]any{}},
        "g": {Type: schema.TypeInt, Required: true, «required-setting»Default: 1 << 4},
        "h": {Type: schema.TypeString, Required: true, «required-setting»Default: other.Tiers[0].String()},
    })}

  an update that is taken away: |
    func app() *schema.Resource {
        r := with(Fields{"a": optional(), "b": optional()})
        «update-missing»r.Update = nil
        return r
    }

  a replacement that is taken away: |
    func app() *schema.Resource {
        s := Fields{"a": {Type: schema.TypeString, Required: true, ForceNew: true}}
        «update-missing»s["a"].ForceNew = false
        return &schema.Resource{Create: c, Read: r, Delete: d, Schema: s}
    }

  the older spelling is added later: |
    func app() *schema.Resource {
        r := &schema.Resource{CreateContext: c, Read: r, Delete: d, SchemaFunc: func() Fields { return nil }}
        «two-spellings»r.Create = c
        «two-spellings»r.Schema = Fields{}
        return r
    }

  references: |
    func app() *schema.Resource {
        inner := &schema.Resource{Schema: Fields{"x": optional()}}
        return with(Fields{
            "one":  {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: inner},
            "set":  {Type: schema.TypeSet, Optional: true, MaxItems: 1, Elem: inner},
            "tags": {Type: schema.TypeMap, Optional: true},
            "a": {Type: schema.TypeString, Optional: true, AtLeastOneOf: []string{"a", "one.x", "one.0", "set", "tags.0", "tags.a"}},
            "b": {Type: schema.TypeString, Optional: true, «reference-path»RequiredWith: []string{"set.0"}},
            "c": {Type: schema.TypeString, Optional: true, «reference-path»RequiredWith: []string{"0"}},
            "d": {Type: schema.TypeString, Optional: true, «reference-path»RequiredWith: []string{"tags.key"}},
            "e": {Type: schema.TypeString, Optional: true, «reference-path»RequiredWith: []string{""}},
            "f": {Type: schema.TypeString, Optional: true, «reference-path»RequiredWith: []string{"id"}},
        })
    }

  upgraders: |
    func old() *schema.Resource { return &schema.Resource{Schema: Fields{"broken": {}}} }
    func app() *schema.Resource {
        r := with(Fields{"a": optional()})
        r.SchemaVersion = 4
        for _, version := range []int{1, 3} {
            kind := old().CoreConfigSchema().ImpliedType()
            r.StateUpgraders = append(r.StateUpgraders, schema.StateUpgrader{«upgrader-gap»Version: version, Type: kind, Upgrade: u})
        }
        return r
    }

  an identity: |
    func app() *schema.Resource {
        r := with(Fields{"a": optional()})
        r.Identity = &schema.ResourceIdentity{SchemaFunc: func() Fields { return Fields{
            "a": {Type: schema.TypeString, RequiredForImport: true},
            "b": {Type: schema.TypeList, OptionalForImport: true, Elem: &schema.Schema{Type: schema.TypeMap}},
            "c": {Type: schema.TypeList, OptionalForImport: true},
            "d": {«identity-type»Type: schema.TypeList, OptionalForImport: true, Elem: schema.TypeMap},
            "e": {«identity-import-flags»Type: schema.TypeString},
            "f": {Type: schema.TypeInt, RequiredForImport: true, «identity-setting»Default: 0},
        }}}
        return r
    }

  more of the standard library: |
    func app() *schema.Resource {
        names := []string{"a", "b", "c"}
        s := Fields{}
        for i, name := range names {
            s[name] = optional()
            s[name].ConflictsWith = slices.Delete(slices.Clone(names), i, i+1)
            s[name].RequiredWith = append(append([]string{}, names[:i]...), names[i+1:]...)
        }
        maps.Insert(s, maps.All(Fields{"d": optional()}))
        head, _, _ := strings.Cut("typo.0.x", ".")
        «reference-path»s["d"].AtLeastOneOf = []string{names[slices.Index(names, "b")], head}
        return with(s)
    }

framework:
  # Each defines the `Schema` of the resource `app`, or other methods of it or of the provider `acme`.

  an attribute that is changed and put back: |
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema = rs.Schema{Attributes: map[string]rs.Attribute{
            "a": rs.StringAttribute{Computed: true, Default: stringdefault.StaticString("")},
            "b": &rs.StringAttribute{Optional: true, «default-not-computed»Default: stringdefault.StaticString("")},
        }}
        a := resp.Schema.Attributes["a"].(rs.StringAttribute)
        a.Optional = true
        «default-not-computed»a.Computed = false
        resp.Schema.Attributes["c"] = a
    }

  getters, and an object that is filled in later: |
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        list := rs.ListNestedAttribute{Required: true}
        if list.IsRequired() && !list.IsComputed() {
            list.NestedObject.Attributes = map[string]rs.Attribute{«field-name»"B": rs.BoolAttribute{Optional: true}}
        }
        resp.Schema.Attributes = map[string]rs.Attribute{"a": list}
    }

  a custom type that extends a scalar hides nothing: |
    type address struct{ types.StringType }
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]rs.Attribute{"a": rs.SetAttribute{Optional: true, ElementType: address{}}}
    }

  a default is held to the written types despite a custom one: |
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        resp.Schema.Attributes = map[string]rs.Attribute{"a": rs.ObjectAttribute{
            Computed: true, CustomType: other.Type, AttributeTypes: map[string]attr.Type{"b": types.BoolType},
            «default-type»Default: objectdefault.StaticValue(types.ObjectNull(map[string]attr.Type{"b": types.StringType})),
        }}
    }

  write-only: |
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        secret := map[string]rs.Attribute{"a": rs.StringAttribute{Optional: true, WriteOnly: true}}
        each := rs.NestedAttributeObject{Attributes: secret}
        resp.Schema.Attributes = map[string]rs.Attribute{
            "a": rs.ListNestedAttribute{Optional: true, WriteOnly: true, NestedObject: each},
            "b": rs.MapNestedAttribute{«write-only-inside»Computed: true, NestedObject: each},
            "c": rs.SetNestedAttribute«write-only-inside»{Optional: true, NestedObject: each},
            "d": rs.SingleNestedAttribute{Optional: true, WriteOnly: true, Attributes: map[string]rs.Attribute{
                «write-only-partly»"a": rs.StringAttribute{Optional: true},
            }},
        }
    }

  dynamic types: |
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        loose := map[string]attr.Type{"a": types.DynamicType}
        resp.Schema.Attributes = map[string]rs.Attribute{
            "a": rs.ObjectAttribute{Optional: true, AttributeTypes: loose},
            "b": rs.MapAttribute{Optional: true, «dynamic-in-collection»ElementType: types.ObjectType{AttrTypes: loose}},
            "c": rs.ListAttribute{Optional: true, CustomType: other.List, ElementType: types.DynamicType},
            "d": rs.ObjectAttribute{Optional: true, AttributeTypes: map[string]attr.Type{}},
            "e": rs.SingleNestedAttribute{Optional: true, CustomType: other.Object, Attributes: map[string]rs.Attribute{
                "a": rs.ListAttribute{Optional: true, «dynamic-in-collection»ElementType: types.DynamicType},
            }},
            "f": rs.ListNestedAttribute{Optional: true, NestedObject: rs.NestedAttributeObject{
                CustomType: other.Object,
                Attributes: map[string]rs.Attribute{"a": rs.DynamicAttribute{Optional: true}},
            }},
        }
    }

  the type of a default: |
    func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
        kinds := map[string]attr.Type{"a": types.StringType}
        made, _ := types.ObjectValue(kinds, nil)
        inner := map[string]rs.Attribute{"a": rs.Int64Attribute{Optional: true}}
        resp.Schema.Attributes = map[string]rs.Attribute{
            "a": rs.ObjectAttribute{Computed: true, AttributeTypes: kinds, Default: objectdefault.StaticValue(made)},
            "b": rs.SingleNestedAttribute{Computed: true, Attributes: inner, «default-type»Default: objectdefault.StaticValue(made)},
        }
    }

  a provider's block has no name that resources reserve: |
    func (acme) Schema(_ Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
        resp.Schema.Attributes = map[string]rs.Attribute{"count": rs.StringAttribute{Optional: true}}
        resp.Schema.Blocks = map[string]rs.Block{«reserved-name»"connection": rs.SingleNestedBlock{}}
    }

  a list in an identity or in provider meta says what it holds: |
    func (app) IdentitySchema(_ Context, _ resource.IdentitySchemaRequest, resp *resource.IdentitySchemaResponse) {
        resp.IdentitySchema.Attributes = map[string]rs.Attribute{"a": rs.ListAttribute«missing-type»{RequiredForImport: true}}
    }
    func (acme) MetaSchema(_ Context, _ provider.MetaSchemaRequest, resp *provider.MetaSchemaResponse) {
        resp.Schema.Attributes = map[string]rs.Attribute{"a": rs.ListAttribute«missing-type»{Optional: true}}
    }

  a function's types: |
    type parse struct{}
    func (acme) Functions(Context) []func() function.Function {
        return []func() function.Function{func() function.Function { return parse{} }}
    }
    func (parse) Metadata(_ Context, _ function.MetadataRequest, resp *function.MetadataResponse) { resp.Name = "parse" }
    func (parse) Definition(_ Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
        resp.Definition = function.Definition{
            Parameters: []function.Parameter{
                function.ObjectParameter{Name: "a"},
                function.ListParameter{Name: "b", «signature-type»ElementType: types.MapType{}},
            },
            Return: function.ObjectReturn{«signature-type»AttributeTypes: map[string]attr.Type{"a": types.SetType{}}},
        }
    }

plain:
  a provider that main serves: |
    func main() {
        other.Serve(&other.ServeOpts{ProviderFunc: func() *schema.Provider {
            return &schema.Provider{Schema: map[string]*schema.Schema{«reserved-config-name»"alias": {Type: schema.TypeString, Optional: true}}}
        }})
    }

  a provider in a variable: |
    var Acme = &schema.Provider{Schema: map[string]*schema.Schema{«reserved-config-name»"alias": {Type: schema.TypeString, Optional: true}}}

  a constructor in a variable: |
    var New = func() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{«reserved-config-name»"alias": {Type: schema.TypeString, Optional: true}}}
    }

  a provider that a method makes: |
    type factory struct{}
    func (f *factory) Build() *schema.Provider {
        return &schema.Provider{Schema: map[string]*schema.Schema{«reserved-config-name»"alias": {Type: schema.TypeString, Optional: true}}}
    }

  a write-only element in a data source: |
    func Provider() *schema.Provider {
        keys := &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString, «write-only-outside-resource»WriteOnly: true}}
        return &schema.Provider{DataSourcesMap: map[string]*schema.Resource{"acme_app": {Read: r, Schema: map[string]*schema.Schema{"keys": keys}}}}
    }
