package kubetest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// An Option sets up a run. It may be used for any number of runs.
type Option func(*settings) error

type settings struct {
	project, stackName string
	root               string // the project's folder
	config             []configEntry
	existing           []object
	statuses           []*supply
	children           []*supply
	others             pulumi.MockResourceMonitor
}

type configEntry struct {
	key, value string
	secret     bool
}

func newSettings(opts []Option) (*settings, error) {
	s := &settings{project: "project", stackName: "test"}
	return s, Options(project, Options(opts...))(s)
}

// Options combines options into one, for several tests to share. Where two set the same thing, the later one wins.
func Options(opts ...Option) Option {
	return func(s *settings) error {
		for _, opt := range opts {
			if opt == nil {
				continue
			}
			if err := opt(s); err != nil {
				return err
			}
		}
		return nil
	}
}

// ProjectName sets the name of the project. It is otherwise the one in the Pulumi.yaml in or above the test's folder,
// or "project" if there is no such file.
func ProjectName(name string) Option {
	return func(s *settings) error {
		s.project = name
		return nil
	}
}

// StackName sets the name of the stack, which is otherwise "test". The stack's own configuration file is not read.
func StackName(name string) Option {
	return func(s *settings) error {
		s.stackName = name
		return nil
	}
}

// Config sets a value in the stack's configuration. A key with no colon belongs to the project. The value is text, or
// JSON for a list or an object. Values and defaults in Pulumi.yaml apply without this.
func Config(key, value string) Option { return configOption(configEntry{key, value, false}) }

// SecretConfig is like [Config], for a value that was set with --secret.
func SecretConfig(key, value string) Option { return configOption(configEntry{key, value, true}) }

func configOption(entry configEntry) Option {
	return func(s *settings) error {
		s.config = append(s.config, entry)
		return nil
	}
}

func (s *settings) fullConfig() (config map[string]string, secrets []string) {
	config = map[string]string{}
	for _, entry := range s.config {
		if !strings.Contains(entry.key, ":") {
			entry.key = s.project + ":" + entry.key
		}
		config[entry.key] = entry.value
		secrets = slices.DeleteFunc(secrets, func(key string) bool { return key == entry.key })
		if entry.secret {
			secrets = append(secrets, entry.key)
		}
	}
	return config, secrets
}

// Existing puts objects into the cluster before the program runs, for it to get, patch or import.
//
// Each is YAML or JSON as a string or bytes, a k8s.io/api object, or any Go value whose JSON has an apiVersion and a
// kind. What an object leaves out is filled in as for the program's own.
func Existing(objects ...any) Option {
	return func(s *settings) error {
		read, err := readObjects("Existing", objects)
		s.existing = append(s.existing, read...)
		return err
	}
}

// Status gives an object of the program the status that a controller would, such as a k8s.io/api status or a map. Its
// fields replace those that would be filled in. The kind and the name are as for [Stack.Resource].
//
// [Up] fails if the program declares no such object.
func Status(kind, name string, status any) Option {
	return func(s *settings) error {
		tree, err := goobject.Encode(status)
		fields, ok := tree.(object)
		if err == nil && !ok {
			err = fmt.Errorf("got %T, want a struct or a map", status)
		}
		if err != nil {
			return fmt.Errorf("the Status of %s %q: %w", kind, name, err)
		}
		s.statuses = append(s.statuses, &supply{kind: kind, name: name, status: fields})
		return nil
	}
}

// Children supplies the objects of a Helm chart or release, a kustomization, or a YAML file at a URL, none of which
// is rendered or fetched. Without it they have no objects. The source is the name that the program gives the
// component, or its chart, directory or URL; the older kustomize.Directory and URLs are known only by the latter.
// Objects are as for [Existing].
//
// [Up] fails if the program has no such source.
func Children(source string, objects ...any) Option {
	return func(s *settings) error {
		read, err := readObjects(fmt.Sprintf("Children(%q)", source), objects)
		s.children = append(s.children, &supply{name: source, objects: read})
		return err
	}
}

// OtherProviders sets the mocks that answer for the resources and functions of other providers. Without it, such a
// resource gets its inputs as its outputs, and such a function fails.
func OtherProviders(mocks pulumi.MockResourceMonitor) Option {
	return func(s *settings) error {
		s.others = mocks
		return nil
	}
}
