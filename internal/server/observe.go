package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/prometheus/client_golang/prometheus"
)

// observe logs and counts each request by its route. Its path is left out, since a link's is a secret.
func (s *Server) observe() gin.HandlerFunc {
	durations := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "audit_http_request_duration_seconds", Help: "Time to answer a request.", Buckets: prometheus.ExponentialBuckets(0.005, 4, 8),
	}, []string{"route", "status"})
	s.service.Metrics().MustRegister(durations)
	return func(c *gin.Context) {
		began := time.Now()
		c.Header("X-Content-Type-Options", "nosniff")
		c.Next()

		route, status := "unknown", c.Writer.Status()
		if c.FullPath() != "" {
			route = c.Request.Method + " " + c.FullPath()
		}
		durations.WithLabelValues(route, strconv.Itoa(status)).Observe(time.Since(began).Seconds())
		level := slog.LevelInfo
		if c.Request.Method == http.MethodGet && status < http.StatusBadRequest {
			level = slog.LevelDebug // polling would drown the rest
		}
		s.service.Logger().Log(c.Request.Context(), level, "request", "route", route, "status", status,
			"millis", time.Since(began).Milliseconds(), "caller", cmp.Or(callerOf(c.Request.Context()).keyID, c.RemoteIP()))
	}
}

func (s *Server) recoverPanic(c *gin.Context) {
	defer func() {
		if cause := recover(); cause != nil {
			s.service.Logger().Error("panic", "route", c.FullPath(), "cause", cause, "stack", string(debug.Stack()))
			refuse(c, problem(http.StatusInternalServerError, ourFault))
		}
	}()
	c.Next()
}
