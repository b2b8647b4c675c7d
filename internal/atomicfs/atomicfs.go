// Package atomicfs creates, replaces and removes a set of files: all of them, or none.
package atomicfs

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A Change takes a file from one content to another. Nil stands for no file.
type Change struct {
	Path     string
	Old, New []byte
}

// Apply makes the changes, if each file still has its Old content. A file that is replaced keeps its mode, and missing
// folders are made.
//
// Both contents of every file are written beside it before any is touched, so that neither going on nor going back
// needs space on the disk.
func Apply(changes []Change) error { return apply(changes, os.Rename) }

func apply(changes []Change, rename func(from, to string) error) error {
	t := &transaction{rename: rename}
	defer t.cleanUp()
	for _, c := range changes {
		if err := t.stage(c); err != nil {
			return fmt.Errorf("nothing was written: %w", err)
		}
	}
	for i, s := range t.staged {
		if err := t.put(s.newFile, s.path); err != nil {
			if undoErr := t.undo(t.staged[:i]); undoErr != nil {
				return errors.Join(err, undoErr)
			}
			return fmt.Errorf("nothing was written: %w", err)
		}
	}
	return nil
}

type transaction struct {
	rename func(from, to string) error
	staged []staged
	made   []string // temporary files and new folders, each after its parent
}

// A staged change has its contents in temporary files. The name "" stands for no file.
type staged struct{ path, oldFile, newFile string }

func (t *transaction) stage(c Change) error {
	existing, err := c.verify()
	if err != nil {
		return err
	}
	if err := t.makeDir(filepath.Dir(c.Path)); err != nil {
		return err
	}
	oldFile, oldErr := t.writeBeside(c.Path, c.Old, existing)
	newFile, newErr := t.writeBeside(c.Path, c.New, existing)
	if err := errors.Join(oldErr, newErr); err != nil {
		return fmt.Errorf("%s: %w", c.Path, err)
	}
	t.staged = append(t.staged, staged{c.Path, oldFile, newFile})
	return nil
}

// verify checks that the file is as Old says, and describes it if there is one.
func (c Change) verify() (fs.FileInfo, error) {
	if c.Old == nil {
		_, err := os.Lstat(c.Path)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		} else if err == nil {
			err = fmt.Errorf("%s exists already; move it away first", c.Path)
		}
		return nil, err
	}
	current, err := os.ReadFile(c.Path)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(current, c.Old) {
		return nil, fmt.Errorf("%s was changed in the meantime", c.Path)
	}
	return os.Stat(c.Path)
}

// makeDir is [os.MkdirAll] with a record of what it made.
func (t *transaction) makeDir(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := t.makeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	t.made = append(t.made, dir)
	return nil
}

// writeBeside writes content to a file that the go command passes over, and returns its name.
func (t *transaction) writeBeside(path string, content []byte, existing fs.FileInfo) (string, error) {
	if content == nil {
		return "", nil
	}
	mode := fs.FileMode(0o644)
	if existing != nil {
		mode = existing.Mode()
	}
	name := filepath.Join(filepath.Dir(path), ".featherkube-"+rand.Text())
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	t.made = append(t.made, name)
	_, err = f.Write(content)
	if existing != nil { // the umask must not narrow its mode, nor a crash leave it empty
		err = errors.Join(err, f.Chmod(mode), f.Sync())
	}
	return name, errors.Join(err, f.Close())
}

// put gives path the content of a temporary file.
func (t *transaction) put(temporary, path string) error {
	if temporary == "" {
		return os.Remove(path)
	}
	return t.rename(temporary, path)
}

func (t *transaction) undo(done []staged) error {
	var errs []error
	for _, s := range done {
		if err := t.put(s.oldFile, s.path); err != nil {
			errs = append(errs, fmt.Errorf("%s stays changed: %w", s.path, err))
		}
	}
	return errors.Join(errs...)
}

func (t *transaction) cleanUp() {
	for _, name := range slices.Backward(t.made) {
		_ = os.Remove(name) // fails for what is in use: a file that was renamed, and a folder that holds one
	}
}
