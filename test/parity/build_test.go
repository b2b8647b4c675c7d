package parity

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	okubernetes "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
)

// concreteInputs holds each XArgs, XArray and XMap by the full name of the official one.
var concreteInputs = sync.OnceValue(func() map[string]pair {
	pairs := slices.Concat(inputTypes, []pair{
		{okubernetes.HelmReleaseSettingsArgs{}, kubernetes.HelmReleaseSettingsArgs{}},
		{okubernetes.KubeClientSettingsArgs{}, kubernetes.KubeClientSettingsArgs{}},
	})
	for _, shared := range []pulumi.Input{
		pulumi.String(""), pulumi.Int(0), pulumi.Float64(0), pulumi.Bool(false), pulumi.Array{}, pulumi.Map{},
		pulumi.StringArray{}, pulumi.IntArray{}, pulumi.BoolArray{}, pulumi.StringMap{}, pulumi.StringArrayMap{},
	} {
		pairs = append(pairs, pair{shared, shared})
	}
	byName := map[string]pair{}
	for _, p := range pairs {
		byName[fullName(reflect.TypeOf(p[official]))] = p
	}
	return byName
})

func fullName(t reflect.Type) string { return t.PkgPath() + "." + t.Name() }

var freeFormInputs = map[reflect.Kind]pulumi.Input{
	reflect.String: pulumi.String(""), reflect.Int: pulumi.Int(0), reflect.Bool: pulumi.Bool(false),
	reflect.Slice: pulumi.Array{}, reflect.Map: pulumi.Map{},
}

// concreteInput returns the type that a program writes where the official SDK takes iface: XArgs for an XInput or an
// XPtrInput, XArray for an XArrayInput, and so on. For a bare pulumi.Input, the value decides.
func concreteInput(iface reflect.Type, v sample) pair {
	name := strings.TrimSuffix(strings.TrimSuffix(fullName(iface), "Input"), "Ptr")
	if iface == reflect.TypeFor[pulumi.Input]() {
		name = fullName(reflect.TypeOf(freeFormInputs[reflect.TypeOf(v).Kind()]))
	}
	for _, name := range []string{name + "Args", name} {
		if p, ok := concreteInputs()[name]; ok {
			return p
		}
	}
	panic(fmt.Sprintf("no input type for a %T as a %v", v, iface))
}

// A sample can depend on a few resources that are there for nothing else.
const (
	sourceToken = "test:index:Source"
	sourceCount = 3
)

// A builder writes samples in one library's types, choosing them by name as a program's source does.
type builder struct {
	ctx     *pulumi.Context
	library library
	sources [sourceCount]pulumi.Resource
	err     error // such as a value that does not fit where the official one does
}

func (b *builder) source(i int) pulumi.Resource {
	if b.sources[i] == nil {
		b.sources[i] = new(struct{ pulumi.CustomResourceState })
		b.err = cmp.Or(b.err, b.ctx.RegisterResource(sourceToken, fmt.Sprint("source", i), nil, b.sources[i]))
	}
	return b.sources[i]
}

// args returns a pointer to the Args that a constructor takes.
func (b *builder) args(constructor pair, object map[string]any) reflect.Value {
	args := reflect.New(argsType(constructor[b.library]))
	b.fill(args.Elem(), argsType(constructor[official]), object)
	return args
}

// fill sets the empty value dst from v. The guide is the official counterpart of dst's type.
func (b *builder) fill(dst reflect.Value, guide reflect.Type, v sample) {
	switch guide.Kind() {
	case reflect.Struct:
		for field := range plainType(guide).Fields() {
			if value, ok := v.(map[string]any)[wireKey(field)]; ok {
				argsField, _ := guide.FieldByName(field.Name)
				b.set(dst.FieldByName(field.Name), argsField.Type, value)
			}
		}
	case reflect.Slice:
		list := v.([]any)
		dst.Set(reflect.MakeSlice(dst.Type(), len(list), len(list)))
		for i, item := range list {
			b.set(dst.Index(i), guide.Elem(), item)
		}
	case reflect.Map:
		dst.Set(reflect.MakeMap(dst.Type()))
		for key, value := range v.(map[string]any) {
			elem := reflect.New(dst.Type().Elem()).Elem()
			b.set(elem, guide.Elem(), value)
			dst.SetMapIndex(reflect.ValueOf(key), elem)
		}
	default:
		dst.Set(reflect.ValueOf(v).Convert(dst.Type()))
	}
}

func (b *builder) set(dst reflect.Value, iface reflect.Type, v sample) {
	input := reflect.ValueOf(b.input(iface, v))
	if input.Type().AssignableTo(dst.Type()) {
		dst.Set(input)
	} else if b.err == nil {
		b.err = fmt.Errorf("a %v written as a %T is a %v, which is no %v", iface, v, input.Type(), dst.Type())
	}
}

// input returns v as a program would write it where the official SDK takes iface.
func (b *builder) input(iface reflect.Type, v sample) pulumi.Input {
	switch v := v.(type) {
	case byPointer:
		return pointerTo(b.input(iface, v.sample))
	case secret:
		return pulumi.ToSecret(typed(b.input(iface, v.sample)))
	case unknown:
		return after(pulumi.UnsafeUnknownOutput([]pulumi.Resource{b.source(0)}), b.input(iface, v.sample))
	case dependent:
		return after(b.source(v.source).URN(), b.input(iface, v.sample))
	}
	types := concreteInput(iface, v)
	input := reflect.New(reflect.TypeOf(types[b.library])).Elem()
	b.fill(input, reflect.TypeOf(types[official]), v)
	return input.Interface().(pulumi.Input)
}

func pointerTo(input pulumi.Input) pulumi.Input {
	switch input := input.(type) {
	case pulumi.String:
		return pulumi.StringPtr(string(input))
	case pulumi.Int:
		return pulumi.IntPtr(int(input))
	case pulumi.Float64:
		return pulumi.Float64Ptr(float64(input))
	case pulumi.Bool:
		return pulumi.BoolPtr(bool(input))
	}
	pointer := reflect.New(reflect.TypeOf(input))
	pointer.Elem().Set(reflect.ValueOf(input))
	return pointer.Interface().(pulumi.Input)
}

// typed works around a known difference. An XPatchArgs of ours that is not an alias is its own element type, so
// pulumi.ToOutput and pulumi.ToSecret make an AnyOutput of it. A program has to call its ToXOutput first.
func typed(input pulumi.Input) pulumi.Input {
	v := reflect.Indirect(reflect.ValueOf(input))
	if v.Type() != input.ElementType() || !strings.HasSuffix(v.Type().Name(), "Args") {
		return input
	}
	method := "To" + strings.TrimSuffix(unpatched(v.Type().Name()), "Args") + "Output"
	return v.MethodByName(method).Call(nil)[0].Interface().(pulumi.Input)
}

// unpatched returns the name that has the same place outside a Patch: PodTypeArgs for PodPatchTypeArgs.
func unpatched(name string) string { return patchSuffix.ReplaceAllString(name, "$1") }

var patchSuffix = regexp.MustCompile(`Patch((Type)?(Args)?)$`)

// after returns a typed output that has the value of input once gate resolves, and the dependencies of both.
func after(gate pulumi.Output, input pulumi.Input) pulumi.Output {
	output := reflect.ValueOf(pulumi.ToOutput(typed(input)))
	signature := reflect.FuncOf([]reflect.Type{gate.ElementType()}, []reflect.Type{output.Type()}, false)
	return gate.ApplyT(reflect.MakeFunc(signature, func([]reflect.Value) []reflect.Value { return []reflect.Value{output} }).Interface())
}
