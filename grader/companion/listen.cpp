// Boost.Beast is slow to compile, so it stays in this file.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "common/cancel.h"
#include "grader/companion/companion.h"

namespace prejudge {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Acceptor = asio::ip::tcp::acceptor;
using Socket = asio::ip::tcp::socket;
using ErrorCode = boost::system::error_code;

constexpr std::array<uint16_t, 7> kExtensionsPorts{10043, 10045, 27121, 10042, 6174, 4244, 1327};
constexpr Duration kClientTimeout = 20s;
constexpr size_t kMostClients = 64;
constexpr auto kTick = 50ms;

/// A browser names the sender of each POST, and a page cannot pass itself off as an extension.
bool may_send(std::string_view origin) {
  const std::array schemes{"chrome-extension://", "moz-extension://", "safari-web-extension://"};
  return std::ranges::any_of(schemes, [&](const char* scheme) { return origin.starts_with(scheme); });
}

/// One request, and its reply.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(Socket socket, const Listener& listener) : socket_(std::move(socket)), listener_(listener) {
    parser_.body_limit(kLargestMessage);
  }

  void start() {
    http::async_read_header(
        socket_, buffer_, parser_,
        [self = shared_from_this()](ErrorCode error, size_t /*bytes*/) { self->after_header(error); });
  }

  bool is_overdue() const { return Clock::now() > deadline_; }

  void hang_up() {
    ErrorCode ignored;
    ignored = socket_.close(ignored);
  }

 private:
  void after_header(ErrorCode error) {
    if (error) return fail(error);
    const auto& request = parser_.get();
    if (const auto origin = request.find(http::field::origin); origin != request.end()) {
      const std::string sender(origin->value());
      if (!may_send(sender)) return refuse(http::status::forbidden, "it comes from a web page, " + sender);
    }
    if (request.method() != http::verb::post)
      return refuse(http::status::method_not_allowed, "it is no POST");
    if (parser_.content_length().value_or(0) > kLargestMessage) return fail(http::error::body_limit);
    if (request[http::field::expect] == "100-continue") send(http::status::continue_, "");
    http::async_read(
        socket_, buffer_, parser_,
        [self = shared_from_this()](ErrorCode failure, size_t /*bytes*/) { self->after_body(failure); });
  }

  void after_body(ErrorCode error) {
    if (error) return fail(error);
    try {
      listener_.on_message(parser_.get().body());
      send(http::status::ok, "");
    } catch (const UsageError& fault) {
      refuse(http::status::bad_request, fault.what());
    } catch (const std::runtime_error& fault) {
      refuse(http::status::internal_server_error, fault.what());
    }
  }

  void fail(ErrorCode error) {
    if (error == http::error::body_limit)
      return refuse(http::status::payload_too_large,
                    fmt::format("it is larger than {} MiB", kLargestMessage / kMiB));
    // A browser opens connections that it never uses.
    if (parser_.got_some()) refuse(http::status::bad_request, error.message());
  }

  void refuse(http::status status, const std::string& reason) {
    listener_.on_refusal(reason);
    send(status, "refused\n");
    ErrorCode ignored;
    ignored = socket_.shutdown(Socket::shutdown_send, ignored);
    drain();
  }

  /// To close with unread bytes would reset the connection, and the sender would never see the refusal.
  void drain() {
    constexpr size_t kPiece = 64 * kKiB;
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(kPiece),
                            [self = shared_from_this()](ErrorCode error, size_t /*bytes*/) {
                              if (!error) self->drain();
                            });
  }

  void send(http::status status, const std::string& body) {
    http::response<http::string_body> response(status, parser_.get().version(), body);
    if (status != http::status::continue_) {
      response.keep_alive(false);
      response.prepare_payload();
    }
    ErrorCode ignored;
    http::write(socket_, response, ignored);
  }

  Socket socket_;
  const Listener& listener_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  Clock::time_point deadline_ = Clock::now() + kClientTimeout;
};

class Server {
 public:
  explicit Server(const Listener& listener) : listener_(listener) {}

  /// `localhost` may stand for either address, but not every machine has the second.
  ErrorCode open(uint16_t port) {
    acceptors_.clear();
    if (const ErrorCode error = add_acceptor(asio::ip::address_v4::loopback(), port)) return error;
    const ErrorCode second = add_acceptor(asio::ip::address_v6::loopback(), this->port());
    return second == asio::error::address_in_use && port != 0 ? second : ErrorCode();
  }

  uint16_t port() const { return acceptors_.at(0).local_endpoint().port(); }

  [[noreturn]] void run() {
    for (Acceptor& acceptor : acceptors_) accept(acceptor);
    for (;;) {
      throw_if_cancelled();
      context_.run_for(kTick);
      std::erase_if(clients_, [](const std::weak_ptr<Exchange>& client) { return client.expired(); });
      for (size_t i = 0; i < clients_.size(); ++i) {
        const std::shared_ptr<Exchange> client = clients_[i].lock();
        if (client->is_overdue() || i + kMostClients < clients_.size()) client->hang_up();
      }
    }
  }

 private:
  ErrorCode add_acceptor(const asio::ip::address& address, uint16_t port) {
    try {
      acceptors_.emplace_back(context_, asio::ip::tcp::endpoint(address, port));
      return {};
    } catch (const boost::system::system_error& failure) {
      return failure.code();
    }
  }

  void accept(Acceptor& acceptor) {
    acceptor.async_accept([this, &acceptor](ErrorCode error, Socket socket) {
      if (!error) {
        const auto exchange = std::make_shared<Exchange>(std::move(socket), listener_);
        clients_.push_back(exchange);
        exchange->start();
      }
      accept(acceptor);
    });
  }

  const Listener& listener_;
  asio::io_context context_;
  std::vector<Acceptor> acceptors_;
  /// The oldest first.
  std::vector<std::weak_ptr<Exchange>> clients_;
};

}  // namespace

void listen_for_problems(std::optional<uint16_t> port, const Listener& listener) {
  Server server(listener);
  if (port) {
    if (const ErrorCode error = server.open(*port))
      throw UsageError("cannot listen on port {}: {}", *port, error.message());
  } else if (std::ranges::all_of(kExtensionsPorts,
                                 [&](uint16_t each) { return server.open(each).failed(); })) {
    throw UsageError(
        "every port to which the extension sends is taken; add one in its options, and pass it with --port");
  }
  listener.on_ready(server.port());
  server.run();
}

}  // namespace prejudge
