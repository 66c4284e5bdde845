package watch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"crawler/content"
	"crawler/internal/dev/must"
)

// patience only ends a test that has failed.
const patience = 20 * time.Second

func put(t *testing.T, path, text string) {
	t.Helper()
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must.Do(t, os.WriteFile(path, []byte(text), 0o666))
}

// swap saves as a careful editor does.
func swap(t *testing.T, path, text string) {
	t.Helper()
	put(t, path+".tmp", text)
	must.Do(t, os.Rename(path+".tmp", path))
}

// remove tries until the watcher lets go. Under Wine, and on some of Windows's file systems, a deleted folder stays while it is watched.
func remove(t *testing.T, folder string) {
	t.Helper()
	for deadline := time.Now().Add(patience); os.RemoveAll(folder) != nil && time.Now().Before(deadline); {
		time.Sleep(debounce)
	}
	must.Do(t, os.RemoveAll(folder))
}

func start(t *testing.T, path string, load func() (*content.Library, error)) *Watcher {
	t.Helper()
	w, err := Start([]string{path}, load)
	must.Do(t, err)
	t.Cleanup(w.Close)
	return w
}

func next(t *testing.T, w *Watcher) Result {
	t.Helper()
	select {
	case result := <-w.Results():
		return result
	case <-time.After(patience):
		t.Fatal("no result came")
		return Result{}
	}
}

// reading watches a path with a load that only reads some files. Its result waits for them to read as wanted.
func reading(t *testing.T, path string, files ...string) func(want string) {
	t.Helper()
	w := start(t, path, func() (*content.Library, error) {
		var all []byte
		for _, file := range files {
			data, _ := os.ReadFile(file)
			all = append(all, data...)
		}
		return nil, errors.New(string(all))
	})
	return func(want string) {
		t.Helper()
		for got := "?"; got != want; {
			got = next(t, w).Err.Error()
		}
	}
}

func TestAFolderIsFollowedThroughEveryKindOfSave(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mod")
	in := func(name string) string { return filepath.Join(dir, name) }
	put(t, in("pack.json"), "a")
	await := reading(t, dir, in("pack.json"), in("art/deep/x.png"), in("moved/deep/x.png"), in("moved/y.ogg"))
	put(t, in("pack.json"), "b")
	await("b")
	swap(t, in("pack.json"), "c")
	await("c")
	put(t, in("art/deep/x.png"), "1")
	await("c1")
	put(t, in("art/deep/x.png"), "2")
	await("c2")
	must.Do(t, os.Rename(in("art"), in("moved")))
	await("c2")
	put(t, in("moved/y.ogg"), "3")
	await("c23")
	remove(t, in("moved"))
	await("c")
	put(t, filepath.Join(dir+".new", "pack.json"), "d")
	must.Do(t, errors.Join(os.Rename(dir, dir+".old"), os.Rename(dir+".new", dir)))
	await("d")
	put(t, in("pack.json"), "e")
	await("e")
	remove(t, dir)
	await("")
	put(t, in("pack.json"), "f")
	await("f")
}

func TestAManifestIsFollowedWithItsFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	manifest, more := filepath.Join(dir, "pack.json"), filepath.Join(dir, "sub", "more.json")
	put(t, manifest, "a")
	await := reading(t, manifest, manifest, more)
	put(t, more, "b")
	await("ab")
}

func TestOneFileIsFollowedWithItsPictures(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "not", "yet")
	file, picture := filepath.Join(dir, "mod.json"), filepath.Join(dir, "art", "x.png")
	const text = `{"items": [{"graphic": "art\\x.png"}]}`
	await := reading(t, file, file, picture)
	put(t, file, "{}")
	await("{}")
	swap(t, file, text)
	await(text)
	put(t, picture, "1")
	await(text + "1")
	swap(t, picture, "2")
	await(text + "2")
}

func TestALinkedZipIsFollowed(t *testing.T) {
	t.Parallel()
	file, link := filepath.Join(t.TempDir(), "mod.zip"), filepath.Join(t.TempDir(), "link.zip")
	put(t, file, "")
	if err := os.Symlink(file, link); err != nil {
		t.Skip("this system makes no links")
	}
	await := reading(t, link, link)
	for _, text := range []string{"a", "b"} {
		swap(t, file, text)
		await(text)
	}
}

func TestABrokenEditGivesItsErrorAndTheMendedOneALibrary(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "mod.json")
	w := start(t, file, func() (*content.Library, error) { return content.Load(file) })
	swap(t, file, `{"id": "mod", "items": [{"id": "gem", "prize": 4}]}`)
	if err := next(t, w).Err; !strings.Contains(fmt.Sprint(err), "mod.json:1:") {
		t.Errorf("got the error %v, want one with its place", err)
	}
	swap(t, file, `{"id": "mod", "items": [{"id": "gem", "price": 4}]}`)
	if result := next(t, w); result.Err != nil || result.Library.Items.Get("gem").Price != 4 {
		t.Errorf("the mended pack did not load: %v", result.Err)
	}
}

func TestUnreadResultsHoldNothingUp(t *testing.T) {
	t.Parallel()
	file, begun := filepath.Join(t.TempDir(), "mod.json"), make(chan bool, 9)
	w := start(t, file, func() (*content.Library, error) {
		begun <- true
		return nil, errors.New("unread")
	})
	for range 3 {
		swap(t, file, "{}")
		select {
		case <-begun:
		case <-time.After(patience):
			t.Fatal("an unread result held up the next load")
		}
	}
	w.Close()
	if len(w.Results()) > 0 {
		t.Error("a result was left after Close")
	}
}

func TestLitterIsIgnored(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must.Do(t, err)
	put(t, filepath.Join(dir, "mod", ".git", "x.json"), "")
	s, err := watchPacks([]string{filepath.Join(dir, "mod")}, nil)
	must.Do(t, err)
	defer s.close()
	for want, names := range map[bool]string{
		true: "mod mod/a.json mod/A.PNG mod/a.wav",
		false: "other.json mod/.a.json mod/.a.json.swp mod/a.json~ mod/a.json.bak mod/#a.json# mod/.#a.json mod/4913 " +
			"mod/a.json___jb_tmp___ mod/pack.schema.json mod/.git mod/.git/x.json",
	} {
		for name := range strings.FieldsSeq(names) {
			if s.isRelevant(fsnotify.Event{Name: filepath.Join(dir, name), Op: fsnotify.Create}) != want {
				t.Errorf("%s: whether it counts should be %v", name, want)
			}
		}
	}
}
