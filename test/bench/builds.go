package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	moduleName     = "bench"
	officialModule = "github.com/pulumi/pulumi-kubernetes/sdk/v4"
)

// A build has the figures for one project and one library.
type build struct {
	library, rebuild, vet sample
	binaryMegabytes       float64
}

// A comparison has both libraries' figures for a project.
type comparison struct {
	project
	ours, official build
}

// A workspace is a new user's module, with a build cache of its own in which only the core SDK is compiled and vetted.
type workspace struct {
	*bench
	root, base string
}

func (b *bench) builds(ctx context.Context) ([]comparison, error) {
	all, err := projects()
	if err != nil {
		return nil, err
	}
	chosen := slices.DeleteFunc(slices.Clone(all[1:]), func(p project) bool { return !b.only.MatchString(p.name) })
	if len(chosen) == 0 {
		return nil, nil
	}
	w := workspace{b, filepath.Join(b.dir, "module"), filepath.Join(b.dir, "cache")}
	if err := w.prepare(ctx, all); err != nil {
		return nil, err
	}
	var results []comparison
	for _, p := range append([]project{all[0]}, chosen...) {
		log.Printf("building: %s", p.title)
		result, err := w.compare(ctx, p)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

func (w workspace) prepare(ctx context.Context, all []project) error {
	log.Print("compiling the Pulumi core SDK")
	checkout, err := filepath.Abs("..")
	if err != nil {
		return err
	}
	version, err := execute(ctx, ".", nil, "go", "list", "-m", "-f", "{{.Version}}", officialModule)
	if err != nil {
		return err
	}
	for _, p := range all {
		for _, v := range w.variants(p) {
			if err := p.write(w.root, v.dir, v.library, "first"); err != nil {
				return err
			}
		}
	}
	for _, args := range [][]string{
		{"mod", "init", moduleName},
		{"mod", "edit", "-replace", ours + "=" + checkout, "-require", officialModule + "@" + strings.TrimSpace(version.stdout)},
		{"mod", "tidy"},
		{"build", "-o", os.DevNull, "./ours/floor"},
		{"vet", "./ours/floor"},
	} {
		if _, err := w.goCommand(ctx, w.base, args...); err != nil {
			return err
		}
	}
	return nil
}

func (w workspace) goCommand(ctx context.Context, cache string, args ...string) (sample, error) {
	return execute(ctx, w.root, []string{"GOCACHE=" + cache, "GOWORK=off"}, "go", args...)
}

// A variant is a project written against one library.
type variant struct {
	workspace
	project
	library, dir, cache string
}

func (w workspace) variants(p project) []variant {
	return []variant{
		{w, p, ours, "ours/" + p.name, w.base + "-ours"},
		{w, p, official, "official/" + p.name, w.base + "-official"},
	}
}

func (w workspace) compare(ctx context.Context, p project) (comparison, error) {
	result := comparison{project: p}
	variants := w.variants(p)
	both := func(measure func(variant, context.Context) (sample, error), ours, official *sample) error {
		samples, err := w.medians(
			func() (sample, error) { return measure(variants[0], ctx) },
			func() (sample, error) { return measure(variants[1], ctx) },
		)
		if err == nil {
			*ours, *official = samples[0], samples[1]
		}
		return err
	}
	if p.vet {
		if err := both(variant.coldVet, &result.ours.vet, &result.official.vet); err != nil {
			return result, err
		}
	}
	if err := both(variant.coldBuild, &result.ours.library, &result.official.library); err != nil {
		return result, err
	}
	if err := both(variant.rebuild, &result.ours.rebuild, &result.official.rebuild); err != nil {
		return result, err
	}
	for i, b := range []*build{&result.ours, &result.official} {
		info, err := os.Stat(variants[i].binary())
		if err != nil {
			return result, err
		}
		b.binaryMegabytes = float64(info.Size()) / 1e6
	}
	return result, nil
}

// coldBuild compiles everything that the main package imports.
func (v variant) coldBuild(ctx context.Context) (sample, error) {
	imports, err := v.goCommand(ctx, v.base, "list", "-f", `{{join .Imports " "}}`, "./"+v.dir)
	if err != nil {
		return sample{}, err
	}
	return v.cold(ctx, append([]string{"build"}, strings.Fields(imports.stdout)...)...)
}

func (v variant) coldVet(ctx context.Context) (sample, error) { return v.cold(ctx, "vet", "./"+v.dir) }

func (v variant) cold(ctx context.Context, args ...string) (sample, error) {
	if err := os.RemoveAll(v.cache); err != nil {
		return sample{}, err
	}
	if err := linkTree(v.base, v.cache); err != nil {
		return sample{}, err
	}
	return v.goCommand(ctx, v.cache, args...)
}

// rebuild edits the main package, then compiles and links it.
func (v variant) rebuild(ctx context.Context) (sample, error) {
	if err := v.write(v.root, v.dir, v.library, rand.Text()); err != nil {
		return sample{}, err
	}
	return v.goCommand(ctx, v.cache, "build", "-o", v.binary(), "./"+v.dir)
}

func (v variant) binary() string { return filepath.Join(v.root, v.dir, "program") }

// linkTree copies a build cache by hard links.
func linkTree(from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("copying the build cache: %w", err)
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, name), 0o755)
		}
		return os.Link(filepath.Join(from, name), filepath.Join(to, name))
	})
}
