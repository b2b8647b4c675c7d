package sdk

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// A Request holds the arguments with which a constructor calls the engine: Token, Props, ID and Options. The
// constructor passes the result of that call to the request's Done method.
type Request = request.Request

// A Handle prepares the requests for one resource type. Its methods report mistakes at the line of their caller's
// caller.
type Handle struct {
	api   *API
	kind  string
	patch bool
}

// Resource returns the handle for whole objects of a kind.
func (a *API) Resource(kind string) Handle { return Handle{api: a, kind: kind} }

// Patch returns the handle for patches of a kind.
func (a *API) Patch(kind string) Handle { return Handle{api: a, kind: kind, patch: true} }

func (h Handle) requestType() request.Type {
	return request.Type{GroupVersion: h.api.groupVersion(), Kind: h.kind, Patch: h.patch}
}

// userFrame counts the frames from a method of Handle to the program: the constructor, and its caller.
const userFrame = 2

// Create copies and checks args, and returns the request that registers the resource.
func (h Handle) Create(ctx *pulumi.Context, name string, args any, opts []pulumi.ResourceOption) (*Request, error) {
	t := h.requestType()
	return request.New(ctx, request.Declaration{Type: t, Site: mistake.Caller(userFrame, t.Name(), name), Args: args, Options: opts})
}

// CreateList is like Create for a List, which is a component.
func (h Handle) CreateList(ctx *pulumi.Context, name string, args any, opts []pulumi.ResourceOption) (*Request, error) {
	kind := h.api.Kinds[slices.IndexFunc(h.api.Kinds, func(k Kind) bool { return k.Name == h.kind })]
	site := mistake.Caller(userFrame, h.kind+"List", name)
	return request.NewList(ctx, request.Declaration{Type: h.requestType(), Site: site, Args: args, Options: opts}, ElementType(kind.Resource))
}

// Read returns the request that reads an object.
func (h Handle) Read(name string, id pulumi.IDInput, opts []pulumi.ResourceOption) (*Request, error) {
	t := h.requestType()
	return request.Read(t, mistake.Caller(userFrame, t.Name(), name), id, opts)
}

// Exists asks whether there is an object with the ID.
func (h Handle) Exists(ctx *pulumi.Context, id pulumi.StringInput, opts []pulumi.ResourceOption) pulumi.BoolOutput {
	if id == nil {
		return pulumi.Bool(false).ToBoolOutput()
	}
	return ctx.ExistsResource(h.requestType().Token(), id, nil, "", opts...)
}
