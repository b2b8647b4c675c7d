package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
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

// checkSums compares downloads with the pinned checksums, and returns the list with new releases added.
func checkSums(pinned string, downloads []download) (string, error) {
	sums := parsePins(pinned)
	var list strings.Builder
	for _, d := range downloads {
		id := d.Path + "@" + d.Version
		if want, ok := sums[id]; ok && (len(want) != 1 || want[0] != d.Sum) {
			return "", fmt.Errorf("%s has the checksum %s, but %s is pinned", id, d.Sum, strings.Join(want, " "))
		}
		fmt.Fprintln(&list, id, d.Sum)
	}
	return list.String(), nil
}
