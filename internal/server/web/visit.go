package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"
	"golang.org/x/text/language"

	"github.com/audit/audit/checks/msg"
)

const languageCookie = "audit_lang"

// visit is one request, and who made it.
type visit struct {
	*gin.Context
	role     role
	signedIn bool
	lang     msg.Lang
	// problem is what is wrong with the form that was sent.
	problem msg.Text
}

func newVisit(c *gin.Context) *visit { return &visit{Context: c, lang: languageOf(c)} }

// languageOf takes the language just chosen, else the one chosen before, else the browser's.
func languageOf(c *gin.Context) msg.Lang {
	remembered, _ := c.Cookie(languageCookie)
	codes := []string{c.Query("lang"), remembered}
	accepted, _, _ := language.ParseAcceptLanguage(msg.Clip(c.GetHeader("Accept-Language"), 500))
	for _, tag := range accepted {
		codes = append(codes, tag.String())
	}
	for _, code := range codes {
		if lang, err := msg.ParseLang(code); code != "" && err == nil {
			return lang
		}
	}
	return msg.English
}

func (v *visit) ctx() context.Context { return v.Request.Context() }

// root leads from this page to the front page. Every link and redirect is
// relative, so that a proxy may serve the page under any path.
func (v *visit) root() string {
	return cmp.Or(strings.Repeat("../", strings.Count(v.Request.URL.Path, "/")-1), "./")
}

// redirect sends the browser on to a path that has no leading slash.
func (v *visit) redirect(path string) error {
	v.Header("Location", v.root()+path)
	v.Status(http.StatusSeeOther)
	return nil
}

// parseUpload keeps the whole of a multipart form in memory, so that no temporary file is left.
func (v *visit) parseUpload(maxBytes int64) error {
	if err := v.Request.ParseMultipartForm(maxBytes); !errors.Is(err, http.ErrNotMultipart) {
		return err
	}
	return nil
}

// text returns a form's value as typed, with its line ends as LF.
func (v *visit) text(name string) string {
	return strings.ReplaceAll(v.Request.PostFormValue(name), "\r\n", "\n")
}

func (v *visit) field(name string) string { return strings.TrimSpace(v.text(name)) }

// upload returns a file of the form, and its name. If none was chosen, both are empty.
func (v *visit) upload(field string) (content []byte, name string, err error) {
	file, header, err := v.Request.FormFile(field)
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		return nil, "", nil
	} else if err != nil {
		return nil, "", err
	}
	defer file.Close()
	content, err = io.ReadAll(file)
	return content, header.Filename, err
}
