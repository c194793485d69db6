// Package server is the service over HTTP: the API under /v1, report links,
// the routes for operators, and the web page.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/audit/audit/internal/server/web"
	"github.com/audit/audit/internal/service"
)

const (
	headerTimeout = 10 * time.Second
	// transferTimeout is for a whole request, and for a whole response.
	transferTimeout = 2 * time.Minute
	maxHeaderBytes  = 64 << 10

	// DefaultRate is how many requests a second a key may make, once its burst is spent.
	DefaultRate = 100
	// MaxRate is as good as no limit.
	MaxRate = 1_000_000
	// A key's burst is this many seconds of its rate.
	burstSeconds = 60
)

// Config sets up a [Server].
type Config struct {
	// Loopback says that only this machine can reach the listener.
	Loopback bool
	// Public opens the web page's one-domain form to visitors.
	Public bool
	// BaseURL is the server's public address, if the operator gave one.
	BaseURL string
	// Rate is in requests a second for each key. Zero means [DefaultRate].
	Rate int
}

// Server is an [http.Handler].
type Server struct {
	*gin.Engine
	service *service.Service
	config  Config
	keyRate *service.Limiter
	// stopping ends when a shutdown begins.
	stopping  context.Context
	beginStop context.CancelFunc
}

// New returns the whole server.
func New(svc *service.Service, config Config) *Server {
	s := NewForWorker(svc, config)
	s.mountAPI()
	s.mountLinks()
	web.Mount(s.Engine, svc, web.Config{Loopback: config.Loopback, Public: config.Public, BaseURL: config.BaseURL})
	return s
}

// NewForWorker returns a server of the operators' routes alone.
func NewForWorker(svc *service.Service, config Config) *Server {
	if config.Rate == 0 {
		config.Rate = DefaultRate
	}
	gin.SetMode(gin.ReleaseMode)
	s := &Server{
		Engine: gin.New(), service: svc, config: config,
		keyRate: service.NewLimiter(time.Second/time.Duration(config.Rate), burstSeconds*config.Rate),
	}
	s.stopping, s.beginStop = context.WithCancel(context.Background())
	s.HandleMethodNotAllowed, s.ForwardedByClientIP = true, false
	s.Use(s.observe(), s.recoverPanic)
	s.NoRoute(func(c *gin.Context) { refuse(c, problem(http.StatusNotFound, "there is no such route")) })
	s.NoMethod(func(c *gin.Context) {
		refuse(c, problem(http.StatusMethodNotAllowed, "the route does not take "+c.Request.Method))
	})
	s.mountOperations()
	return s
}

// Serve answers on the listener until ctx ends, and then lets requests under way finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, MaxHeaderBytes: maxHeaderBytes, ErrorLog: slog.NewLogLogger(s.service.Logger().Handler(), slog.LevelWarn),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: transferTimeout, WriteTimeout: transferTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.beginStop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), service.StopGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
