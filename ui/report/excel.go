package report

import (
	"encoding/csv"
	"regexp"
	"strings"
)

// toExcel leaves the encoding to Encode.
func toExcel(rows [][]string) string {
	var out strings.Builder
	writer := csv.NewWriter(&out)
	writer.Comma, writer.UseCRLF = '\t', true
	_ = writer.WriteAll(rows) // A Builder never fails.
	return out.String()
}

const (
	// figures is a digit among other digits and signs, as in 03, 1-2, 50% and (1).
	figures = `\PL*\d\PL*`
	month   = `(jan(v|vier|uary)?|f[eé][bv](r|rier|ruary)?|mar(s|ch)?|a[pv]r(il)?|ma[iy]|jui?ne?|jul|july|juil(let)?|aug(ust)?|` +
		`ao[uû]t?|sep(t|tembre|tember)?|oct(obre|ober)?|nov(embre|ember)?|d[eé]c(embre|ember)?)`
)

// excelValue matches what an English or a French Excel may take for a number, a time, a date, a truth value or an error.
var excelValue = regexp.MustCompile(`(?i)^\s*(` + strings.Join([]string{
	figures + `(e` + figures + `|[ap]m?)?`, figures + month + `\PL*`, month + figures, `true|false|vrai|faux`, `#\S*[!?]|#n/a`,
}, "|") + `)\s*$`)

// asExcelText is asText, and also keeps a name such as 1-2 from turning into a date. Quotes would not: Excel reads through them.
func asExcelText(s string) string {
	s = asText(s)
	if excelValue.MatchString(s) && !strings.HasPrefix(s, "'") {
		return "'" + s
	}
	return s
}
