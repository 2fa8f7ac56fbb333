#include <initializer_list>

#include "map/adventure/atlas.hpp"
#include "map/adventure/world_map.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

constexpr std::string_view dot_defaults = R"(digraph world {
  graph [bgcolor="#fbf8f0", pad=0.3, nodesep=0.45, ranksep=0.45, fontname="Helvetica-Bold",
         fontsize=20, fontcolor="#43361f", labelloc=t];
  node [shape=box, style="rounded,filled", fillcolor="#efe2c2", color="#8a7350", penwidth=1.4,
        margin="0.18,0.1", fontname="Helvetica", fontsize=12, fontcolor="#2b2213"];
  edge [color="#7b8294", arrowsize=0.7, fontname="Helvetica", fontsize=10, fontcolor="#495267"];
)";
constexpr std::string_view start_style = R"(, fillcolor="#c6e9bd", color="#1f7a43", penwidth=2.4)";
constexpr std::string_view end_style = R"(, fillcolor="#ffd08a", color="#b8480f", peripheries=2)";
constexpr std::string_view locked_style = R"(, style=dashed, color="#b3261e", fontcolor="#b3261e")";
constexpr std::string_view scripted_style =
    R"(, style=dotted, penwidth=1.6, color="#6b3f94", fontcolor="#6b3f94")";
constexpr std::string_view no_room_style = R"(, shape=plaintext, style="", fontcolor="#495267")";

/// Escaped, and broken into short lines. Graphviz refuses a long string, so it may be cut short.
std::string dot_paragraph(std::string_view raw) {
  constexpr int line_length = 24;
  constexpr int most_characters = 1000;
  // Graphviz copies a label into SVG as it is.
  const std::string line = text::with_xml_characters_only(on_one_line(raw));
  std::string_view rest = line;
  std::string escaped;
  for (int taken = 0, column = 0; !rest.empty() && taken < most_characters; ++taken, ++column) {
    const char32_t character = text::pop_character(rest);
    if (character == U' ' && column >= line_length) {
      escaped += "\\n";
      column = 0;
    } else if (character == U'&') {
      escaped += "&amp;";  // Graphviz reads HTML entities even in a plain label.
    } else {
      escaped += character == U'"' || character == U'\\' ? "\\" : "";
      text::append_character(escaped, character);
    }
  }
  return rest.empty() ? escaped : escaped + "...";
}

/// A label attribute, with each paragraph that is not empty on lines of its own.
std::string dot_label(std::initializer_list<std::string_view> paragraphs) {
  std::string lines;
  for (const std::string_view paragraph : paragraphs) {
    if (!paragraph.empty()) {
      add_to_list(lines, "\\n", dot_paragraph(paragraph));
    }
  }
  return "label=\"" + lines + '"';
}

/// Nodes are named by number, so that an author's text is only ever a label.
class DotWriter {
 public:
  DotWriter(const Definition& world, const TextSink& sink)
      : world_{world}, atlas_{world}, out_{sink} {}

  void write() {
    out_.put(dot_defaults);
    if (!world_.title.empty()) {
      out_.print("  {};\n", dot_label({world_.title, " "}));
    }
    // Graphviz puts the first node at the top.
    print_room(world_.start);
    for (RoomId room = 0; room < world_.rooms.size() && out_.is_wanted(); ++room) {
      if (room != world_.start) {
        print_room(room);
      }
    }
    for (RoomId room = 0; room < world_.rooms.size() && out_.is_wanted(); ++room) {
      for (const ExitId exit : world_.rooms[room].exits) {
        print_exit(exit);
      }
      print_scripted_moves(node_of(room), atlas_.scripted_moves_from(room));
    }
    const std::string brought = brought_into(std::nullopt);
    if (const auto& scripted_moves = atlas_.scripted_moves_from(std::nullopt);
        !scripted_moves.empty() || !brought.empty()) {
      out_.print("  untied [{}{}];\n", dot_label({"not tied", "to a room", brought}),
                 no_room_style);
      print_scripted_moves("untied", scripted_moves);
    }
    if (has_winning_move_) {
      out_.print("  win [label=\"a win\", shape=ellipse{}];\n", end_style);
    }
    out_.put("}\n");
    out_.flush();
  }

 private:
  static std::string node_of(RoomId room) { return fmt::format("room{}", room); }

  std::string brought_into(std::optional<RoomId> room) const {
    const std::string items = atlas_.brought_into(room);
    return items.empty() ? "" : "+ " + items;
  }

  void print_room(RoomId room) {
    const std::string note = atlas_.room_note(room);
    const std::string items = atlas_.items_in(room);
    out_.print("  {} [{}{}{}];\n", node_of(room),
               dot_label({world_.rooms[room].name, note.empty() ? "" : '(' + note + ')',
                          items.empty() ? "" : '[' + items + ']', brought_into(room)}),
               room == world_.start ? start_style : "", room == world_.ending ? end_style : "");
  }

  void print_exit(ExitId id) {
    const ExitDefinition& exit = world_.exits[id];
    const std::string to = exit.to ? node_of(*exit.to) : fmt::format("nowhere{}", id);
    if (!exit.to) {
      out_.print("  {} [label=\"nowhere\"{}];\n", to, no_room_style);
    }
    out_.print("  {} -> {} [{}{}];\n", node_of(exit.from), to,
               dot_label({exit.name, atlas_.exit_note(id)}),
               world_.starts_open(id) ? "" : locked_style);
  }

  void print_scripted_moves(std::string_view from,
                            const std::vector<Atlas::ScriptedMove>& scripted_moves) {
    for (const Atlas::ScriptedMove& scripted : scripted_moves) {
      has_winning_move_ = has_winning_move_ || !scripted.to;
      out_.print("  {} -> {} [{}{}];\n", from, scripted.to ? node_of(*scripted.to) : "win",
                 dot_label({scripted.cause}), scripted_style);
    }
  }

  const Definition& world_;
  Atlas atlas_;
  Printer out_;
  bool has_winning_move_ = false;
};

}  // namespace

void write_dot_map(const Definition& world, const TextSink& sink) {
  DotWriter{world, sink}.write();
}

}  // namespace dungeon::adventure
