package save

import "path/filepath"

// CheckSaveName returns the error that Save would give for a name if told not to
// replace, without writing anything. It lets a screen ask again at once.
func (s Store) CheckSaveName(name string) error { return s.checkName(savesFolder, name) }

// CheckScenarioName is CheckSaveName for SaveScenario.
func (s Store) CheckScenarioName(name string) error { return s.checkName(scenariosFolder, name) }

func (s Store) checkName(folder, name string) error {
	path, err := s.namedPath(folder, name)
	if err == nil && exists(path) {
		return ErrExists.With(filepath.Base(path))
	}
	return err
}
