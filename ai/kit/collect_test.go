package kit

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const someIA = "#include \"ia0.h\"\nvoid ia(int, type_jeu&, type_deplacement& d) { d = {0, 0, 3, 0, nullptr}; }\n"

// entry is a file of an archive. Its text may start with one of these, to make it a link or to encrypt it.
type entry struct{ name, text string }

const symbolicLink, hardLink, encrypted = "->", "=>", "secret"

func zipOf(t *testing.T, entries ...entry) string {
	var content strings.Builder
	archive := zip.NewWriter(&content)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate}
		if e.text == "" {
			header.Method = zip.Store
		} else if strings.HasPrefix(e.text, symbolicLink) {
			header.SetMode(fs.ModeSymlink)
		} else if e.text == encrypted {
			header.Flags = 1
		}
		file, err := archive.CreateHeader(header)
		must(t, err)
		_, err = file.Write([]byte(e.text))
		must(t, err)
	}
	must(t, archive.Close())
	return content.String()
}

func tarOf(t *testing.T, entries ...entry) string {
	var content strings.Builder
	archive := tar.NewWriter(&content)
	for _, e := range entries {
		header := &tar.Header{Name: e.name, Size: int64(len(e.text))}
		for mark, kind := range map[string]byte{symbolicLink: tar.TypeSymlink, hardLink: tar.TypeLink} {
			if strings.HasPrefix(e.text, mark) {
				header, e.text = &tar.Header{Name: e.name, Typeflag: kind, Linkname: e.text[len(mark):]}, ""
			}
		}
		must(t, archive.WriteHeader(header))
		_, err := archive.Write([]byte(e.text))
		must(t, err)
	}
	must(t, archive.Close())
	return content.String()
}

func gzipOf(t *testing.T, text string) string {
	var content strings.Builder
	file := gzip.NewWriter(&content)
	_, err := file.Write([]byte(text))
	must(t, err)
	must(t, file.Close())
	return content.String()
}

func joined(notes []error) (text string) {
	for _, note := range notes {
		text += note.Error() + "\n"
	}
	return text
}

// roll returns a line for each entrant, with its file or its refusal, and checks that its path and its copy give it again.
func roll(t *testing.T, path string, ignored ...string) (lines, notes string) {
	t.Helper()
	found, skipped, err := Collect(context.Background(), path, ignored)
	must(t, err)
	for _, s := range found {
		file, refusal := s.Chosen()
		if refusal != nil {
			file = refusal.Error()
		}
		lines += s.Name + ": " + file + "\n"
		again, err := At(s.Path)
		must(t, err)
		copied := Submission{Path: t.TempDir()}
		must(t, s.WriteTo(copied.Path))
		if again.Fingerprint() != s.Fingerprint() || refusal == nil && copied.Fingerprint() != s.Fingerprint() {
			t.Errorf("%s or its copy gives other sources", s.Path)
		}
	}
	return lines, joined(skipped)
}

// inEveryForm returns the paths of a class as a folder and as archives, with a folder around it or not.
func inEveryForm(t *testing.T, entries []entry) []string {
	texts := map[string]string{}
	var wrapped, windows []entry
	for _, e := range entries {
		texts["plain/"+e.name], texts["wrapped/TP 1/"+e.name] = e.text, e.text
		wrapped = append(wrapped, entry{"./TP 1/" + e.name, e.text})
		windows = append(windows, entry{strings.NewReplacer("/", `\`, "E\u0301", "\x90").Replace(e.name), e.text})
	}
	texts["a.zip"], texts["windows.ZIP"] = zipOf(t, entries...), zipOf(t, windows...)
	texts["wrapped.tar.gz"] = gzipOf(t, tarOf(t, append(wrapped, entry{"__MACOSX/._x", "x"})...))
	dir := folderOf(t, texts).Path
	var paths []string
	for _, name := range []string{"plain", "wrapped", "a.zip", "windows.ZIP", "wrapped.tar.gz"} {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

func TestADownloadIsTakenAsItComes(t *testing.T) {
	project := []entry{{"projet/ia0.cpp", someIA}, {"__MACOSX/projet/._ia0.cpp", someIA + "//"}}
	const want = "Ana Roy (7): a.cpp\nAna Roy (8): a.cpp\nG6: b.cpp\nGroupe 1: ia0.cpp\nGroupe 2: rendu.zip/projet/ia0.cpp\n" +
		"Groupe 3: rendu.tar.gz/projet/ia0.cpp\nGroupe 5: final.zip/projet/ia0.cpp\nJean-Luc Roy: ia0.cpp\n" +
		"Jean-Paul Roy: ia0.cpp\nÉquipe 4: ia0.cpp\n"
	for _, separator := range []string{"/", "_/", "_"} {
		file := func(student, name, text string) entry {
			return entry{student + "_assignsubmission_file" + separator + name, text}
		}
		entries := []entry{
			file("Groupe 1_1", "ia0.cpp", someIA), file("E\u0301quipe 4_4", "ia0.cpp", someIA),
			file("Groupe 2_2", "rendu.zip", zipOf(t, project...)), file("Groupe 3_3", "rendu.tar.gz", gzipOf(t, tarOf(t, project...))),
			file("Groupe 5_5", "ia0.cpp", files["ia0.cpp"]), file("Groupe 5_5", "final.zip", zipOf(t, project...)),
			file("Ana Roy_7", "a.cpp", someIA), file("Ana Roy_8", "a.cpp", someIA+"//"),
			file("G6-Al Bo_10", "b.cpp", someIA), file("G6-Jean-Cy Do_11", "b.cpp", someIA),
			file("Jean-Luc Roy_12", "ia0.cpp", someIA), file("Jean-Paul Roy_13", "ia0.cpp", someIA),
			{"E\u0301quipe 4_4_assignsubmission_onlinetext" + separator + "onlinetext.html", "x"},
			{"Zoe_9_assignsubmission_onlinetext" + separator + "onlinetext.html", "x"},
		}
		for _, path := range inEveryForm(t, entries) {
			lines, notes := roll(t, path)
			if lines != want {
				t.Errorf("%s with %q: got\n%s", path, separator, lines)
			}
			check(t, path, notes, "Zoe is not an entrant", "Équipe 4: the online text", "G6 enters once", "same sources, and each enters")
			if _, err := At(filepath.Join(path, "Nobody_99_assignsubmission_file_")); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%s: got %v for a missing student", path, err)
			}
		}
	}
}

func TestABadArchiveIsItsGroupsFaultAlone(t *testing.T) {
	ia := entry{"ia0.cpp", someIA}
	good, deep := zipOf(t, ia), zipOf(t, ia)
	for i := 0; i < maxArchiveDepth; i++ {
		deep = zipOf(t, entry{"in.zip", deep})
	}
	var many []entry
	for i := 0; i <= maxEntries; i++ {
		many = append(many, entry{fmt.Sprint(i), ""})
	}
	var bomb strings.Builder
	must(t, tar.NewWriter(&bomb).WriteHeader(&tar.Header{Name: "zeros", Size: 1 << 32}))
	packed := gzipOf(t, tarOf(t, ia))
	cases := map[string][2]string{
		"good.tgz":     {packed, "good.tgz/ia0.cpp"},
		"plain.tar":    {tarOf(t, ia, ia), "plain.tar/ia0.cpp"},
		"named.tar.gz": {good, "named.tar.gz/ia0.cpp"},
		"cut.zip":      {good[:len(good)/2], "cut.zip cannot be read: the archive is damaged"},
		"short.tgz":    {packed[:len(packed)-4], "short.tgz cannot be read: the archive is damaged"},
		"empty.zip":    {"", "empty.zip cannot be read: the archive is damaged"},
		"locked.zip":   {zipOf(t, entry{"ia0.cpp", encrypted}), "locked.zip cannot be read: the archive has a password"},
		"r.rar":        {"Rar!\x1a\x07\x00....", "r.rar cannot be read: this kind of archive is not read: hand in a .zip"},
		"s.7z":         {"7z\xbc\xaf\x27\x1c....", "s.7z cannot be read: this kind"},
		"up.zip":       {zipOf(t, ia, entry{`a\..\..\x.h`, ""}), `up.zip holds "a/../../x.h"`},
		"root.tar":     {tarOf(t, ia, entry{"/x.h", ""}), `root.tar holds "/x.h"`},
		"drive.zip":    {zipOf(t, ia, entry{`C:\x.h`, ""}), `drive.zip holds "C:/x.h"`},
		"twice.zip":    {zipOf(t, ia, entry{"ia0.cpp", someIA + "//"}), "twice.zip/ia0.cpp cannot be read: the archive has two"},
		"clash.zip":    {zipOf(t, ia, entry{"ia0.cpp/a.h", ""}), "clash.zip/ia0.cpp cannot be read: the archive has two"},
		"link.zip":     {zipOf(t, entry{"ia0.cpp", symbolicLink + "../good.cpp"}), string(errNoSource)},
		"links.tar":    {tarOf(t, entry{"a.cpp", symbolicLink + "../a"}, entry{"b.cpp", hardLink + "../a"}), string(errNoSource)},
		"large.zip":    {zipOf(t, entry{"a.cpp", strings.Repeat(" ", maxMebibytes<<20+1)}), "its sources are larger"},
		"bomb.tgz":     {gzipOf(t, bomb.String()), "it holds more than 256 MiB"},
		"many.zip":     {zipOf(t, many...), "it holds more than 20000 files"},
		"deep.zip":     {deep, "it holds archives within archives"},
		"nest.zip":     {zipOf(t, entry{strings.Repeat("a/", 40) + "a.cpp", someIA}), "it holds folders within folders"},
		"long.zip":     {zipOf(t, entry{strings.Repeat("a", 300) + ".cpp", someIA}), `"long.zip/aaa`},
		"both.zip":     {zipOf(t, ia, entry{"v2.zip", zipOf(t, entry{"ia0.cpp", someIA + "//"})}), "more than one file defines ia"},
		"kit.zip":      {zipOf(t, entry{"ia0.cpp", files["ia0.cpp"]}, entry{"a.rar", "Rar!\x1a...."}), "kit.zip/a.rar cannot be read"},
		"all.zip": {
			zipOf(t, entry{"A_1_assignsubmission_file/a.cpp", ""}, entry{"B_2_assignsubmission_file/a.cpp", ""}), string(errWholeClass),
		},
	}
	texts, entries := map[string]string{}, []entry{{"../escape.cpp", someIA}}
	for name, c := range cases {
		texts[name], entries = c[0], append(entries, entry{name, c[0]})
	}
	inFolder, _ := roll(t, folderOf(t, texts).Path)
	inArchive, notes := roll(t, filepath.Join(folderOf(t, map[string]string{"class.zip": zipOf(t, entries...)}).Path, "class.zip"))
	check(t, "notes", notes, `"../escape.cpp" is left out`)
	for name, c := range cases {
		stem, _, _ := strings.Cut(name, ".")
		check(t, "folder", "\n"+inFolder, "\n"+stem+": "+c[1])
	}
	if inArchive != inFolder {
		t.Errorf("zipped, the class is\n%s", inArchive)
	}
}

func TestNoLinkInASubmissionIsFollowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links take a privilege")
	}
	private := folderOf(t, map[string]string{"answer.cpp": someIA, "answer.zip": zipOf(t, entry{"a.cpp", someIA})}).Path
	group := folderOf(t, map[string]string{"a.cpp": `#include "table.txt"`})
	links := map[string]string{"x.cpp": "answer.cpp", "x.h": "answer.cpp", "table.txt": "answer.cpp", "x.zip": "answer.zip", "x": ""}
	for name, target := range links {
		must(t, os.Symlink(filepath.Join(private, target), filepath.Join(group.Path, name)))
	}
	if read := group.read().sources; len(read.texts) != 1 || len(read.notes) != 5 {
		t.Errorf("read %v, with the notes\n%s", sortedNames(read.texts), joined(read.notes))
	}
}

func TestRecordsAndFeedbackAreNoEntrants(t *testing.T) {
	class := folderOf(t, map[string]string{
		"g/p/a.cpp": someIA, "g/p/.tournament-1.json": "", "games/0001.txt": "", "old/.tournament-1.json": "",
		"back/.feedback": "", "back/g/a.cpp": someIA,
		"out/back/.feedback": "", "out/back/g/a.cpp": someIA, "soon/notes.txt": "",
	}).Path
	lines, notes := roll(t, class, class+"/g/../games/", filepath.Join(class, "soon", "games"), "")
	if lines != "g: p/a.cpp\n" || strings.Count(notes, "records or feedback") != 5 {
		t.Errorf("got\n%s%s", lines, notes)
	}
}

func TestCollectingStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	stop()
	if _, _, err := Collect(ctx, "testdata/class", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
