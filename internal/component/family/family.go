// Package family finds one object among those of a chart, a manifest, a directory or a release.
package family

import (
	"errors"
	"fmt"
	"reflect"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/sdk"
)

// A Member is one object of a family.
type Member struct {
	request.Type
	// Name is "namespace/name", or the name alone.
	Name string
	// Resource is nil for an object that Helm manages.
	Resource pulumi.Resource
}

// A Family is embedded in the resources that have one. It exports no methods, so it adds none to them.
type Family struct {
	ctx    *pulumi.Context
	roster func() pulumi.Output
	// reads holds the result of each read, which the engine takes only once. It is nil unless Helm has the objects.
	reads *sync.Map
}

// A Parent is a resource that embeds a [Family].
type Parent interface {
	pulumi.Resource
	PulumiResourceName() string
	PulumiResourceType() string
	relatives() Family
}

func (f Family) relatives() Family { return f } //nolint:unused // makes a Parent of each resource that embeds f

// OfComponent returns the family of a component. members returns an Output of a []Member, when one is first wanted.
func OfComponent(ctx *pulumi.Context, members func() pulumi.Output) Family {
	return Family{ctx: ctx, roster: sync.OnceValue(func() pulumi.Output { return members().ApplyT(newRoster) })}
}

// OfRelease is like [OfComponent], for objects that are not resources and have to be read.
func OfRelease(ctx *pulumi.Context, members func() pulumi.Output) Family {
	f := OfComponent(ctx, members)
	f.reads = new(sync.Map)
	return f
}

// Find waits until parent's members are known, and returns the one with a name as a value of type t.
func Find(parent Parent, t reflect.Type, name string, site mistake.Site) (pulumi.Resource, error) {
	if parent == nil || reflect.ValueOf(parent).IsNil() || parent.relatives().ctx == nil {
		return nil, errors.New("cannot look for a child of a resource that has not been declared")
	}
	if !t.Implements(reflect.TypeFor[pulumi.CustomResource]()) {
		return nil, fmt.Errorf("a child cannot have the type %v, which is not that of a resource", t)
	}
	f := parent.relatives()
	result, err := internals.UnsafeAwaitOutput(f.ctx.Context(), f.roster())
	if err != nil {
		return nil, err
	}
	q := newQuery(t, name)
	var member Member
	if result.Known {
		if member, err = q.pick(result.Value.(roster)); err != nil {
			site.Kind, site.Name = request.TypeOf(parent.PulumiResourceType()).Kind, parent.PulumiResourceName()
			return nil, site.Err(mistake.Mistake{Message: err.Error()})
		}
	}
	switch {
	case f.reads != nil:
		return f.read(parent, t, q, member, site)
	case !result.Known:
		// The component has none of a child's outputs, so in a preview all are unknown; and depending on the
		// stand-in is depending on the component.
		return f.rebuild(t, parent)
	}
	return f.as(t, member.Resource)
}

// read reads an object of a release, or one with an unknown ID if member is the zero value.
func (f Family) read(release Parent, t reflect.Type, q query, member Member, site mistake.Site) (pulumi.Resource, error) {
	var id pulumi.IDInput = pulumi.ID(member.Name)
	if member.Name == "" {
		member.Type = q.placeholder()
		id = encode.Unknown().ApplyT(func(any) pulumi.ID { return "" }).(pulumi.IDOutput)
	}
	// The name must not depend on what is unknown in a preview.
	name := release.PulumiResourceName() + ":" + q.name
	once, _ := f.reads.LoadOrStore(member.Token()+name, sync.OnceValues(func() (pulumi.Resource, error) {
		req, err := request.Read(member.Type, site, id, []pulumi.ResourceOption{pulumi.Parent(release), pulumi.DependsOn([]pulumi.Resource{release})})
		if err != nil {
			return nil, err
		}
		r := reflect.New(structOf(t)).Interface().(pulumi.CustomResource)
		return r, req.Done(r, f.ctx.ReadResource(req.Token, name, req.ID, nil, r, req.Options...))
	}))
	r, err := once.(func() (pulumi.Resource, error))()
	if err != nil {
		return nil, err
	}
	return f.as(t, r)
}

// as returns r as a value of type t.
func (f Family) as(t reflect.Type, r pulumi.Resource) (pulumi.Resource, error) {
	if reflect.TypeOf(r).AssignableTo(t) {
		return r, nil
	}
	return f.rebuild(t, r)
}

func (f Family) rebuild(t reflect.Type, r pulumi.Resource) (pulumi.Resource, error) {
	return Rebuild(f.ctx, r, func(request.Type) reflect.Type { return structOf(t) })
}

// structOf returns the struct to make for a caller who wants a value of type t.
func structOf(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return reflect.TypeFor[sdk.Object]()
}
