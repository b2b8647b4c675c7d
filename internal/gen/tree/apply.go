package tree

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Apply makes the planned changes: all of them or, if it returns an error, none.
func (p *Plan) Apply() error {
	var j journal
	if err := p.change(&j); err != nil {
		for _, undo := range slices.Backward(j.undo) {
			err = errors.Join(err, undo())
		}
		return err
	}
	for _, old := range j.setAside {
		_ = os.Remove(old) // it was just renamed, and the go command passes over it if it stays
	}
	for _, name := range p.Remove {
		// Removal fails at the first folder that still holds something, which is where to stop.
		for dir := path.Dir(name); dir != "." && removeEmpty(p.path(dir)); {
			dir = path.Dir(dir)
		}
	}
	return nil
}

func removeEmpty(dir string) bool {
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir() && os.Remove(dir) == nil
}

// change writes every new file in full before it touches an old one.
func (p *Plan) change(j *journal) error {
	staged := make([]string, len(p.Write))
	for i, name := range p.Write {
		staged[i] = hiddenTwin(p.path(name))
		if err := j.create(staged[i], p.files[name]); err != nil {
			return err
		}
	}
	for i, name := range p.Write {
		if err := j.remove(p.path(name)); err != nil {
			return err
		}
		if err := j.rename(staged[i], p.path(name)); err != nil {
			return err
		}
	}
	for _, name := range p.Remove {
		if err := j.remove(p.path(name)); err != nil {
			return err
		}
	}
	return nil
}

func hiddenTwin(file string) string {
	return filepath.Join(filepath.Dir(file), "."+filepath.Base(file)+"."+rand.Text())
}

// A journal changes files in ways that it can take back.
type journal struct {
	undo     []func() error
	setAside []string
}

func (j *journal) create(file string, content []byte) error {
	if err := j.mkdirAll(filepath.Dir(file)); err != nil {
		return err
	}
	j.undo = append(j.undo, func() error { return os.RemoveAll(file) }) // no error if the write made nothing
	return os.WriteFile(file, content, 0o644)
}

func (j *journal) mkdirAll(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := j.mkdirAll(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	j.undo = append(j.undo, func() error { return os.Remove(dir) })
	return nil
}

func (j *journal) rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	j.undo = append(j.undo, func() error { return os.Rename(to, from) })
	return nil
}

// remove sets a file aside, if there is one.
func (j *journal) remove(file string) error {
	aside := hiddenTwin(file)
	err := j.rename(file, aside)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	j.setAside = append(j.setAside, aside)
	return err
}
