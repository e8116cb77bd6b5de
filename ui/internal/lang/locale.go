package lang

import (
	"os"
	"strings"

	"bergerie/ui/internal/text"
)

// Locale is what the environment says. Its zero value is English, in Unicode and in colour.
type Locale struct {
	Language string // en or fr
	Charset  text.Charset
	NoColor  bool
}

// FromEnvironment returns the user's locale.
func FromEnvironment() Locale { return readLocale(os.Getenv) }

func readLocale(getenv func(string) string) Locale {
	setting := func(category string) string {
		for _, name := range []string{"LC_ALL", category, "LANG"} {
			if value := getenv(name); value != "" {
				return strings.ToLower(value)
			}
		}
		return ""
	}
	l := Locale{Language: "en", Charset: charset(setting("LC_CTYPE"), getenv("TERM")), NoColor: getenv("NO_COLOR") != ""}
	if language := setting("LC_MESSAGES") + "_"; strings.HasPrefix(language, "fr") && strings.ContainsAny(language[2:3], "_.@-") {
		l.Language = "fr"
	}
	return l
}

func charset(locale, terminal string) text.Charset {
	_, codeset, _ := strings.Cut(strings.ReplaceAll(locale, "-", ""), ".")
	codeset, _, _ = strings.Cut(codeset, "@")
	old := strings.HasPrefix(terminal, "vt") || strings.HasPrefix(terminal, "sun") || terminal == "dtterm"
	// With no locale at all, as in a container, today's terminals still take UTF-8.
	unicode := codeset == "utf8" || locale == "utf-8" || locale == "" && !old
	switch {
	case unicode && terminal == "linux":
		return text.Console
	case unicode:
		return text.Unicode
	case codeset == "iso88591" || codeset == "iso885915":
		return text.Latin1
	}
	return text.ASCII
}
