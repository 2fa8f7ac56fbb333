#include "system/download.hpp"

#include <memory>
#include <new>
#include <utility>

#include <curl/curl.h>
#include <dlfcn.h>

#include "messages.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

constexpr long most_redirects = 5;
constexpr long most_seconds = 30;

/// libcurl, loaded when it is needed: linking it would slow every start of the program severalfold.
/// It stays loaded, because its TLS library leaves handlers to run at exit.
class Libcurl {
  void* library_ = open_library();

 public:
  decltype(&curl_easy_init) init = find<decltype(init)>("curl_easy_init");
  decltype(&curl_easy_setopt) setopt = find<decltype(setopt)>("curl_easy_setopt");
  decltype(&curl_easy_perform) perform = find<decltype(perform)>("curl_easy_perform");
  decltype(&curl_easy_getinfo) getinfo = find<decltype(getinfo)>("curl_easy_getinfo");
  decltype(&curl_easy_cleanup) cleanup = find<decltype(cleanup)>("curl_easy_cleanup");
  decltype(&curl_easy_strerror) strerror = find<decltype(strerror)>("curl_easy_strerror");

 private:
  static void* open_library() {
    for (const char* name : {"libcurl.so.4", "libcurl-gnutls.so.4"}) {
      if (void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL)) {
        return library;
      }
    }
    fail("opening a URL needs libcurl; install the package libcurl4, or play from a file");
  }

  template <typename Function>
  Function find(const char* name) const {
    void* symbol = dlsym(library_, name);
    if (symbol == nullptr) {
      fail("the installed libcurl is damaged: it has no {}", name);
    }
    return reinterpret_cast<Function>(symbol);
  }
};

class Download {
 public:
  explicit Download(std::string url) : url_{std::move(url)} {
    if (!handle_) {
      throw std::bad_alloc{};
    }
    set(CURLOPT_URL, url_.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, most_redirects);
    set(CURLOPT_TIMEOUT, most_seconds);
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(most_world_bytes));
    set(CURLOPT_ACCEPT_ENCODING, "");
    set(CURLOPT_USERAGENT, "dungeon");
    set(CURLOPT_WRITEFUNCTION, &Download::receive);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_DEBUGFUNCTION, &Download::trace);
    set(CURLOPT_DEBUGDATA, this);
    set(CURLOPT_VERBOSE, 1L);
    if (const std::string trusted{environment_variable("SSL_CERT_FILE")}; !trusted.empty()) {
      set(CURLOPT_CAINFO, trusted.c_str());
      set(CURLOPT_PROXY_CAINFO, trusted.c_str());
      // Otherwise the system's folder is trusted too. A build that refuses this has no such folder.
      for (const CURLoption folder : {CURLOPT_CAPATH, CURLOPT_PROXY_CAPATH}) {
        curl_.setopt(handle_.get(), folder, static_cast<const char*>(nullptr));
      }
    }
  }

  std::string run() && {
    const CURLcode result = curl_.perform(handle_.get());
    if (out_of_memory_) {
      throw std::bad_alloc{};
    }
    if (result != CURLE_OK || info<long>(CURLINFO_RESPONSE_CODE) / 100 != 2) {
      give_up(cause_of(result));
    }
    return std::move(body_);
  }

 private:
  /// Sees the body after decompression, so the limit holds whatever size the server declared.
  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* download) {
    auto& self = *static_cast<Download*>(download);
    if (self.body_.size() + count > most_world_bytes) {
      return 0;
    }
    try {
      self.body_.append(bytes, count);
    } catch (const std::bad_alloc&) {
      self.out_of_memory_ = true;  // An exception must not pass through libcurl.
      return 0;
    }
    return count;
  }

  /// Before version 8.7, libcurl tells only its trace whether a request goes through a proxy.
  static int trace(CURL* /*handle*/, curl_infotype kind, char* bytes, std::size_t count,
                   void* download) {
    constexpr std::string_view opening = "Uses proxy env variable ";
    const std::string_view line{bytes, count};
    std::string& variable = static_cast<Download*>(download)->silent_proxy_;
    if (kind == CURLINFO_HEADER_IN) {
      variable.clear();
    } else if (kind == CURLINFO_TEXT && line.starts_with(opening)) {
      const std::string_view name =
          line.substr(opening.size(), line.find(' ', opening.size()) - opening.size());
      if (name != "no_proxy" && name != "NO_PROXY") {
        variable = name;
      }
    }
    return 0;
  }

  template <typename Setting>
  void set(CURLoption option, Setting setting) {
    if (const CURLcode result = curl_.setopt(handle_.get(), option, setting); result != CURLE_OK) {
      give_up(result == CURLE_UNKNOWN_OPTION ? "it needs libcurl 7.85 or later" : cause_of(result));
    }
  }

  template <typename Fact>
  Fact info(CURLINFO which) const {
    Fact fact{};
    curl_.getinfo(handle_.get(), which, &fact);
    return fact;
  }

  std::string refused_protocol() const {
    const char* last_url = info<const char*>(CURLINFO_EFFECTIVE_URL);
    const std::string_view target = last_url == nullptr ? "" : last_url;
    if (info<long>(CURLINFO_REDIRECT_COUNT) == 0 || target.starts_with("http")) {
      return "the server's answer is not HTTP";
    }
    return fmt::format("it redirects to {}, and only the schemes http and https are allowed",
                       in_quotes(target));
  }

  /// A proxy is named by its variable, since the value may hold a password.
  std::string cause_of(CURLcode result) const {
    constexpr long needs_login = 407;
    const long tunnel = info<long>(CURLINFO_HTTP_CONNECTCODE);
    if (tunnel == needs_login || info<long>(CURLINFO_RESPONSE_CODE) == needs_login) {
      return "the proxy wants a user name and password that it knows (HTTP status 407); give them "
             "in its variable, as http://USER:PASSWORD@HOST:PORT";
    }
    if (tunnel != 0 && tunnel / 100 != 2) {
      return fmt::format("the proxy answered with HTTP status {}", tunnel);
    }
    if (silent_proxy_.empty()) {
      return fault_of_server(result);
    }
    const std::string proxy = fmt::format("the proxy that {} names", silent_proxy_);
    switch (result) {
      case CURLE_COULDNT_RESOLVE_PROXY:
        return proxy + " was not found, or is not a well-formed URL";
      case CURLE_COULDNT_CONNECT: return "could not connect to " + proxy;
      case CURLE_PROXY: return proxy + " did not open a way to the server";
      default: return fmt::format("{} (through {})", fault_of_server(result), proxy);
    }
  }

  std::string fault_of_server(CURLcode result) const {
    switch (result) {
      case CURLE_OK:
      case CURLE_HTTP_RETURNED_ERROR: {
        const long status = info<long>(CURLINFO_RESPONSE_CODE);
        return fmt::format("the server answered with HTTP status {}{}", status,
                           status == 404 ? " (not found)" : "");
      }
      case CURLE_FILESIZE_EXCEEDED:
      case CURLE_WRITE_ERROR: return std::string{world_too_large};
      case CURLE_TOO_MANY_REDIRECTS:
        return fmt::format("it redirects more than the limit of {} times", most_redirects);
      case CURLE_OPERATION_TIMEDOUT:
        return fmt::format("it timed out at the limit of {} seconds", most_seconds);
      case CURLE_UNSUPPORTED_PROTOCOL: return refused_protocol();
      case CURLE_URL_MALFORMAT: return "it is not a well-formed URL, or redirects to such a one";
      case CURLE_COULDNT_RESOLVE_HOST: return "its host was not found";
      case CURLE_COULDNT_CONNECT: return "could not connect to the server";
      case CURLE_GOT_NOTHING: return "the server closed the connection without an answer";
      case CURLE_PARTIAL_FILE:
      case CURLE_RECV_ERROR: return "the download was cut off before its end";
      case CURLE_BAD_CONTENT_ENCODING: return "its compressed data is damaged";
      case CURLE_PEER_FAILED_VERIFICATION:
        return "the server's certificate is not trusted, has expired, or is for another host";
      case CURLE_SSL_CACERT_BADFILE:
        return "the file of trusted certificates cannot be read; see SSL_CERT_FILE";
      case CURLE_SSL_CONNECT_ERROR: return "a secure connection could not be made";
      default: return curl_.strerror(result);
    }
  }

  [[noreturn]] void give_up(std::string_view cause) const {
    fail("cannot download '{}': {}", text::printable(url_), cause);
  }

  std::string url_;
  Libcurl curl_;
  std::unique_ptr<CURL, decltype(curl_.cleanup)> handle_{curl_.init(), curl_.cleanup};
  std::string body_;
  /// The variable that chose a proxy for the present request, until any answer comes.
  std::string silent_proxy_;
  bool out_of_memory_ = false;
};

}  // namespace

std::string download_world(const std::string& url) { return Download{url}.run(); }

}  // namespace dungeon::app
