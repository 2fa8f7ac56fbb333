#include "adventure/loading/json/document.hpp"

#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "adventure/loading/json/tokens.hpp"

namespace dungeon::adventure::loading {
namespace {

/// The text with only spaces between its tokens. On a fault, the library quotes what it has read
/// since the last string or number, several times over and at eight bytes to a line break or tab:
/// a file of blank lines would take thirty times its size.
std::string on_one_line(std::string_view source) {
  std::string line(source.size(), ' ');
  for (Token token = token_at(source, 0); token.kind != Token::Kind::end;
       token = token_at(source, token.end_offset())) {
    token.text.copy(&line[token.offset], token.text.size());
    if (token.kind == Token::Kind::unclosed_string) {
      line.resize(token.end_offset());
      break;
    }
  }
  return line;
}

}  // namespace

/// Takes the events of the library's SAX parser.
class Document::Builder {
 public:
  using Json = nlohmann::json;

  explicit Builder(Document& document) : document_{document} {}

  bool null() { return add(JsonType::null, ""); }
  bool boolean(bool value) { return add(JsonType::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(JsonType::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(JsonType::number, std::to_string(value)); }
  bool number_float(Json::number_float_t /*rounded*/, const std::string& spelling) {
    return add(JsonType::number, spelling);
  }
  bool string(const std::string& value) { return add(JsonType::string, value); }
  bool key(const std::string& name) { return add(JsonType::string, name); }
  bool binary(const Json::binary_t& /*never_in_text*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(JsonType::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonType::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool parse_error(std::size_t bytes_read, const std::string& token,
                   const Json::exception& reason) {
    constexpr int number_overflow = 406;
    huge_number_ = reason.id == number_overflow ? token : "";
    bytes_read_ = bytes_read;
    return false;
  }

  SyntaxError error_in(std::string_view source) const {
    return huge_number_.empty() ? explain_syntax_error(source, bytes_read_)
                                : number_too_large(huge_number_, bytes_read_);
  }

 private:
  bool add(JsonType type, std::string_view text) {
    document_.texts_ += text;
    document_.nodes_.push_back({static_cast<std::uint32_t>(type) & 0x7U,
                                static_cast<std::uint32_t>(text.size()) & 0x1FFF'FFFFU,
                                static_cast<std::uint32_t>(document_.texts_.size())});
    return true;
  }

  bool open(JsonType type) {
    open_.push_back(document_.nodes_.size());
    return add(type, "");
  }

  bool close() {
    document_.nodes_[open_.back()].end = static_cast<NodeId>(document_.nodes_.size());
    open_.pop_back();
    return true;
  }

  Document& document_;
  std::vector<std::size_t> open_;
  std::size_t bytes_read_ = 0;
  std::string huge_number_;
};

std::variant<Document, SyntaxError> Document::parse(std::string& source) {
  if (source.size() > most_bytes) {
    return SyntaxError{0, "the text is past the limit of 256 MiB"};
  }
  if (auto error = make_strict(source)) {
    return std::move(*error);
  }
  Document document;
  document.texts_.reserve(source.size());  // Growing would hold two copies at once.
  Builder builder{document};
  if (!nlohmann::json::sax_parse(on_one_line(source), &builder)) {
    return builder.error_in(source);
  }
  return document;
}

std::string_view Document::text(NodeId node) const {
  const std::size_t length = nodes_[node].length;
  return length == 0 ? "" : std::string_view{texts_}.substr(nodes_[node].end - length, length);
}

Document::NodeId Document::after(NodeId node) const {
  const bool has_parts = type(node) == JsonType::list || type(node) == JsonType::object;
  return has_parts ? nodes_[node].end : node + 1;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace dungeon::adventure::loading
