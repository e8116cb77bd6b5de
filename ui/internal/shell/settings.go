package shell

import (
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/theme"
)

// loadLook takes each choice from a flag, or else from the settings.
func (s *Shell) loadLook(flags save.Look) {
	look, err := s.Store.Look()
	if flags.Language != "" {
		look.Language = flags.Language
	}
	if flags.Characters != "" {
		look.Characters = flags.Characters
	}
	s.wear(look)
	s.Warn(err)
}

// wear applies a look, leaving to the locale what it does not choose.
func (s *Shell) wear(look save.Look) {
	if s.look = look; look.Language == "" {
		look.Language = s.locale.Language
	}
	if s.locale.NoColor {
		look.Theme = "mono"
	}
	charset := s.locale.Charset
	if look.Characters == "ascii" {
		charset = text.ASCII
	}
	s.Catalogue, s.Theme = lang.For(look.Language), theme.Named(look.Theme, s.frame.Colors())
	s.frame.setCharset(charset)
}

func (s *Shell) settingsKey() keys.Binding {
	return keys.Binding{Keys: "S", Help: "settings: language, theme, characters", Do: s.openSettings}
}

func (s *Shell) openSettings() {
	look := s.look
	rows := []struct {
		value  *string
		values []string
		field  *dialog.Choice
	}{
		{&look.Language, []string{"", "en", "fr"}, &dialog.Choice{Label: "Language", Options: []string{s.T("as the locale says"), "English", "Français"}}},
		{&look.Theme, theme.Names, &dialog.Choice{Label: "Theme", Options: s.All("the terminal's background", "dark", "light", "colour-blind safe", "monochrome")}},
		{&look.Characters, []string{"", "ascii"}, &dialog.Choice{Label: "Characters", Options: s.All("as the locale says", "ASCII only")}},
	}
	var fields []dialog.Field
	for _, row := range rows {
		row.field.Choose(row.values, *row.value)
		fields = append(fields, row.field)
	}
	s.Open(dialog.Form("Settings", fields, func() error {
		for _, row := range rows {
			*row.value = row.values[row.field.Chosen]
		}
		if s.wear(look); look.Theme != "" && (s.locale.NoColor || !theme.HasColor) {
			s.Say("Colour is off: NO_COLOR is set, or this build has none.")
		}
		s.Warn(s.Store.RememberLook(look))
		return nil
	}))
}
