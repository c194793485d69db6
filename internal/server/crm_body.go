package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
)

// aliases gives, for each of our fields, the other places where a CRM puts it.
// A dot leads into an object, and the first place with a value wins.
type aliases map[string][]string

var (
	orderAliases = aliases{
		"site": {
			"inputFields.site", "inputFields.domain", "inputFields.website", "domain", "website", "Website", "url",
			"properties.domain", "properties.website", "object.properties.domain", "object.properties.website",
		},
		"reference":     {"inputFields.reference", "objectId", "object.objectId", "companyId", "hs_object_id", "properties.hs_object_id"},
		"pages":         {"page"},
		"publisher_ids": {"publisher_id", "publisher-id"},
	}
	subscriptionAliases = aliases{"url": {"target_url", "hookUrl"}}
)

// accepts reshapes a body before huma validates it. It moves aliases into place, gives each
// value its field's type, and drops the empty values that no-code tools send for fields left blank.
func accepts[Body any](names aliases) func(*huma.Operation) {
	kinds := fieldKinds(reflect.TypeFor[Body]())
	return func(operation *huma.Operation) {
		operation.Middlewares = append(operation.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
			c := humagin.Unwrap(ctx)
			body, err := io.ReadAll(http.MaxBytesReader(c.Writer, c.Request.Body, maxBodyBytes))
			if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
				refuse(c, problem(http.StatusRequestEntityTooLarge, fmt.Sprintf("a body has at most %d MiB", maxBodyBytes>>20)))
				return
			} else if err != nil {
				refuse(c, problem(http.StatusBadRequest, "the body could not be read: "+err.Error()))
				return
			}
			if reshaped, ok := names.reshape(body, kinds); ok {
				body = reshaped
				c.Request.Header.Set("Content-Type", "application/json") // curl -d calls any body a form
			}
			c.Request.Body = io.NopCloser(bytes.NewReader(body))
			next(ctx)
		})
	}
}

type jsonObject map[string]json.RawMessage

// reshape reports false for a body that is no JSON object, which huma then refuses.
func (a aliases) reshape(body []byte, kinds map[string]reflect.Kind) ([]byte, bool) {
	var object jsonObject
	if json.Unmarshal(bytes.TrimPrefix(body, []byte("\uFEFF")), &object) != nil || object == nil {
		return nil, false
	}
	maps.DeleteFunc(object, func(_ string, value json.RawMessage) bool { return string(value) == "null" || string(value) == `""` })
	for field, kind := range kinds {
		for _, place := range append([]string{field, strings.ReplaceAll(field, "_", "-")}, a[field]...) {
			if value := object.valueAt(place); value != nil {
				object[field] = retype(value, kind)
				break
			}
		}
	}
	var reshaped bytes.Buffer
	encoder := json.NewEncoder(&reshaped)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(object)
	return reshaped.Bytes(), err == nil
}
