package server

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gin-gonic/gin"

	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/internal/service"
)

const (
	ourFault = "the server failed; its log has the cause"
	// plainProblem is RFC 9457's type for a problem that its status describes.
	plainProblem    = "about:blank"
	maxDetailLength = 1000
	databasePause   = 5 * time.Second
	// statusCallerLeft is what nginx logs for a caller that did not wait.
	statusCallerLeft = 499
)

func problem(status int, detail string) *huma.ErrorModel {
	return &huma.ErrorModel{Type: plainProblem, Status: status, Title: http.StatusText(status), Detail: detail}
}

func unauthorized(detail string) error {
	return huma.ErrorWithHeaders(problem(http.StatusUnauthorized, detail), http.Header{"WWW-Authenticate": {"Bearer"}})
}

func retryLater(status int, detail string, after time.Duration) error {
	seconds := max(1, int(math.Ceil(after.Seconds())))
	return huma.ErrorWithHeaders(problem(status, detail), http.Header{"Retry-After": {strconv.Itoa(seconds)}})
}

func databaseDown() error {
	return retryLater(http.StatusServiceUnavailable, "the database does not answer", databasePause)
}

// problemOf turns an error of the service into a response. One that is ours goes to the log, not to the caller.
func (s *Server) problemOf(ctx context.Context, err error) error {
	if invalid, ok := errors.AsType[*service.InvalidError](err); ok {
		model := problem(http.StatusUnprocessableEntity, "")
		model.Errors = []*huma.ErrorDetail{{Location: invalid.Field, Message: invalid.Err.Error()}}
		return explain(model)
	}
	if busy, ok := errors.AsType[*service.BusyError](err); ok {
		return retryLater(http.StatusTooManyRequests, busy.Reason, busy.RetryAfter)
	}
	switch {
	case errors.Is(err, service.ErrBadKey):
		return unauthorized(err.Error())
	case errors.Is(err, service.ErrNotFound):
		return problem(http.StatusNotFound, "there is nothing with that ID")
	case errors.Is(err, service.ErrNoBaseline):
		return problem(http.StatusNotFound, err.Error())
	case errors.Is(err, service.ErrNoResult):
		return problem(http.StatusConflict, err.Error())
	case errors.Is(err, service.ErrKeyReused):
		return problem(http.StatusUnprocessableEntity, err.Error())
	case ctx.Err() != nil:
		return problem(statusCallerLeft, "the request was cancelled")
	}
	s.service.Logger().Error("request failed", "error", err)
	switch {
	case errors.Is(err, service.ErrNoPDF) && callerOf(ctx).keyID != "":
		return problem(http.StatusInternalServerError, err.Error())
	case !s.databaseAnswers(ctx):
		return databaseDown()
	}
	return problem(http.StatusInternalServerError, ourFault)
}

// explain puts the causes into the detail, which is all that a CRM shows, and
// drops the caller's own values, which may be as large as the body.
func explain(model *huma.ErrorModel) *huma.ErrorModel {
	var causes []string
	for _, cause := range model.Errors {
		cause.Value, cause.Location = nil, strings.TrimPrefix(cause.Location, "body.")
		cause.Message = msg.Clip(cause.Message, maxDetailLength)
		causes = append(causes, strings.TrimPrefix(cause.Location+": "+cause.Message, ": "))
	}
	model.Type, model.Detail = plainProblem, msg.Clip(cmp.Or(strings.Join(causes, "; "), model.Detail), maxDetailLength)
	return model
}

// refuse ends a request outside huma with one of this file's errors.
func refuse(c *gin.Context, err error) {
	var withHeaders huma.HeadersError
	if errors.As(err, &withHeaders) {
		for name, values := range withHeaders.GetHeaders() {
			c.Header(name, values[0])
		}
	}
	model, _ := errors.AsType[*huma.ErrorModel](err)
	c.Header("Content-Type", "application/problem+json")
	c.AbortWithStatusJSON(model.Status, model)
}
