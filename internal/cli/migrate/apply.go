package migrate

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Apply writes every change or none. It writes each new file, and a copy of each old one, beside its target
// before it renames any into place, so that neither going on nor going back needs space on the disk.
func (p *Plan) Apply() error { return p.apply(os.Rename) }

// A staged change has both of its contents in temporary files.
type staged struct {
	Change
	oldFile, newFile string
}

func (p *Plan) apply(rename func(from, to string) error) error {
	all := make([]staged, len(p.Changes))
	defer func() {
		for _, s := range all {
			// Those that were renamed, or never made, are not there.
			_, _ = os.Remove(s.oldFile), os.Remove(s.newFile)
		}
	}()
	for i, c := range p.Changes {
		all[i].Change = c
		if err := all[i].stage(); err != nil {
			return fmt.Errorf("nothing was written: %s: %w", c.Path, err)
		}
	}
	for i, s := range all {
		if err := rename(s.newFile, s.target); err != nil {
			if undoErr := undo(all[:i], rename); undoErr != nil {
				return fmt.Errorf("%s: %w\n%w", s.Path, err, undoErr)
			}
			return fmt.Errorf("nothing was written: %s: %w", s.Path, err)
		}
	}
	return nil
}

func (s *staged) stage() error {
	current, err := os.ReadFile(s.target)
	if err != nil {
		return err
	}
	if !bytes.Equal(current, s.Old) {
		return errors.New("the file was changed in the meantime")
	}
	if s.oldFile, err = writeBeside(s.target, s.Old); err != nil {
		return err
	}
	s.newFile, err = writeBeside(s.target, s.New)
	return err
}

func undo(done []staged, rename func(from, to string) error) error {
	var errs []error
	for _, s := range done {
		if err := rename(s.oldFile, s.target); err != nil {
			errs = append(errs, fmt.Errorf("%s stays migrated: %w", s.Path, err))
		}
	}
	return errors.Join(errs...)
}

// writeBeside writes data to a hidden file with the folder and mode of target. It returns the name of any file
// that it made, also with an error.
func writeBeside(target string, data []byte) (string, error) {
	info, err := os.Stat(target)
	if err != nil {
		return "", err
	}
	f, err := os.CreateTemp(filepath.Dir(target), ".featherkube-*")
	if err != nil {
		return "", err
	}
	_, err = f.Write(data)
	return f.Name(), errors.Join(err, f.Chmod(info.Mode()), f.Sync(), f.Close())
}
