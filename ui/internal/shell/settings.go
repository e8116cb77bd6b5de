package shell

import (
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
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
	s.setLook(look)
	s.Warn(err)
}

// setLook applies a language, a theme and a character set. The locale decides any that is left empty.
func (s *Shell) setLook(look save.Look) {
	s.look = look
	if look.Language == "" {
		look.Language = s.locale.Language
	}
	// NO_COLOR is a default, which a choice in the settings overrides.
	if s.locale.NoColor && dialog.IndexOf(widget.ThemeNames, look.Theme) < 0 {
		look.Theme = "mono"
	}
	charset := s.locale.Charset
	if look.Characters == "ascii" {
		charset = text.ASCII
	}
	s.Catalogue = lang.For(look.Language)
	s.Theme = widget.NewTheme(look.Theme, s.screen.Colors())
	s.HalfBlocks = s.Theme.Paints != nil && charset == text.Unicode
	s.screen.SetLook(charset, s.Theme.Defaults)
}

func (s *Shell) openSettings() {
	languages, charsets := []string{"", "en", "fr"}, []string{"", "ascii"}
	themes := append([]string{""}, widget.ThemeNames...)
	languageLabels := []string{s.T("as the locale says"), "English", "Français"}
	themeLabels := s.All("automatic", "the terminal's background", "dark", "light", "colour-blind safe", "monochrome")
	language := s.Dialogs.NewChoice("Language", languageLabels, dialog.IndexOf(languages, s.look.Language))
	theme := s.Dialogs.NewChoice("Theme", themeLabels, dialog.IndexOf(themes, s.look.Theme))
	characters := s.Dialogs.NewChoice("Characters", s.All("as the locale says", "ASCII only"), dialog.IndexOf(charsets, s.look.Characters))
	s.Dialogs.Form("Settings", []dialog.Field{language, theme, characters}, func() error {
		s.setLook(save.Look{
			Language: languages[language.Chosen()], Theme: themes[theme.Chosen()], Characters: charsets[characters.Chosen()],
		})
		if s.look.Theme != "" && s.look.Theme != "mono" && s.Theme.Paints == nil {
			s.Say("Colour is off: this terminal or this build has none.")
		}
		look := s.look
		s.Runner.Write(func() error { return s.Store.RememberLook(look) }, s.Warn)
		return nil
	})
}
