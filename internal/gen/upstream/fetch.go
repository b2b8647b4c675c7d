package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// A download is a module in the module cache, as go mod download reports it.
type download struct {
	Path, Version, Dir, Sum, Error string
}

// fetch downloads every module of every release.
func fetch(ctx context.Context) ([]download, error) {
	args := []string{"mod", "download", "-json"}
	for _, r := range releases {
		for _, m := range modules {
			if r.minor() >= m.since {
				args = append(args, m.path+"@"+string(r))
			}
		}
	}
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = os.TempDir() // outside our module, whose go.sum these downloads must not touch
	cmd.Stderr = os.Stderr
	out, runErr := cmd.Output()

	var downloads []download
	for dec := json.NewDecoder(bytes.NewReader(out)); dec.More(); {
		var d download
		if err := dec.Decode(&d); err != nil {
			return nil, fmt.Errorf("reading the output of go mod download: %w", err)
		}
		if d.Error != "" {
			return nil, errors.New(d.Error)
		}
		downloads = append(downloads, d)
	}
	if runErr != nil {
		return nil, fmt.Errorf("go mod download: %w", runErr)
	}
	return downloads, nil
}
