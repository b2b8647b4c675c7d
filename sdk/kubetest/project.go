package kubetest

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
)

// project takes the name and the configuration from the Pulumi.yaml that the CLI would use, if there is one.
func project(s *settings) (err error) {
	if s.root, err = os.Getwd(); err != nil {
		return err
	}
	path, err := workspace.DetectProjectPathFrom(s.root)
	if errors.Is(err, workspace.ErrProjectNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	p, err := workspace.LoadProject(path)
	if err != nil {
		return err
	}
	s.project, s.root = p.Name.String(), filepath.Dir(path)
	for key, declared := range p.Config {
		for _, value := range []any{declared.Default, declared.Value} {
			if err := s.addProjectConfig(key, value, declared.Secret); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *settings) addProjectConfig(key string, value any, secret bool) error {
	if value == nil {
		return nil
	}
	text, isText := value.(string)
	if !isText {
		data, err := json.Marshal(value)
		if err != nil {
			return err
		}
		text = string(data)
	}
	s.config = append(s.config, configEntry{key, text, secret})
	return nil
}
