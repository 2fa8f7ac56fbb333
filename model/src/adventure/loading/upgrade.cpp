#include "dungeon/model/adventure/upgrade.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/action_text.hpp"
#include "adventure/loading/encoding.hpp"
#include "adventure/loading/ending.hpp"
#include "adventure/loading/readers.hpp"
#include "adventure/loading/text_editor.hpp"
#include "adventure/matching_keys.hpp"
#include "text/json_string.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

/// The code and the message of each kind of change, in their order. {} is the name that it is
/// about.
constexpr auto change_notes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"articles",
     "each item in a list now has its own article; give an item 'article' or 'plural' where that "
     "reads wrongly"},
    {"room_shown_on_entering",
     "the room is now shown as the player is moved, before what this case does next"},
    {"actions_listed",
     "programs are now told of the world's own actions; to hide one, make it 'secret'"},
    {"pronouns", R"('him' and 'her' now mean only an item with "kind": "character")"},
    {"quotes_ignored", "{} now stands in for the action that it spells, whatever their quotes"},
    {"phrase_has_slot", "the '*' in {} now stands for any item at hand"},
    {"phrase_answers_verb", "this action now answers {} too"},
    {"scenery_listed", "{} is now listed once the player has held it"},
    {"contents_spill", "what is in or on {} is now left behind when that goes out of play"},
    {"author_shown", "the author is now shown with the title"},
    {"braces_doubled", "each '{{' is now written twice, so that it is still shown as it stands"},
    {"field_commented_out",
     "{} did nothing, and would now have a meaning or be an error, so it is made a comment"},
});

std::string with_each_replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

class Upgrader {
 public:
  Upgrader(std::string text, const Definition& old) : editor_{std::move(text)}, old_{old} {}

  UpgradedWorld upgrade() && {
    editor_.source().on_hazard = [&](const Value& value, Source::Hazard hazard) {
      hazard == Source::Hazard::braces ? double_braces(value) : comment_out(value);
    };
    read_definition(editor_.source());
    const std::size_t version = editor_.source().version;
    if (version == newest_format) {
      return {editor_.written(), {}, {}};
    }
    write_version();
    std::string text = editor_.edited();
    LoadedWorld upgraded = load_world(text);
    if (!upgraded.world) {
      return {std::nullopt, {}, obstacles_among(std::move(upgraded.diagnostics))};
    }
    if (version == 1) {
      note_changes_of_version_2(Access::definition_of(*upgraded.world));
    }
    note_changes_of_version_3();
    return {std::move(text), std::move(changes_), {}};
  }

 private:
  using Kind = UpgradeChange::Kind;

  void note(Kind kind, const SourcePlace& place, std::string_view name = "") {
    const auto [code, message] = change_notes.at(static_cast<std::size_t>(kind));
    Diagnostic note = old_.warning_at(place, fmt::format(fmt::runtime(message), cite(name)));
    note.severity = Severity::note;
    note.code = code;
    changes_.push_back({kind, std::move(note)});
  }

  /// The author never sees the edited text, so its errors are told at their places in the old one.
  std::vector<Diagnostic> obstacles_among(std::vector<Diagnostic> found) const {
    std::erase_if(found, [](const Diagnostic& one) { return one.severity != Severity::error; });
    for (Diagnostic& error : found) {
      error.message = fmt::format("in version {}, {}", newest_format, error.message);
      if (error.line > 0) {
        const auto [line, column] = editor_.before_edits(
            {static_cast<std::uint32_t>(error.line), static_cast<std::uint32_t>(error.column)});
        error.line = line;
        error.column = column;
      }
    }
    return found;
  }

  /// A new field goes first, laid out as the field that was first.
  void write_version() {
    if (const Value version = editor_.world()["formatVersion"]; !version.is_absent()) {
      editor_.replace(version.place().node, editor_.end_of(version), std::to_string(newest_format));
      return;
    }
    const std::string_view text = editor_.written();
    const std::size_t inside = editor_.strict().find('{') + 1;
    const std::string_view before = text.substr(inside, editor_.strict().find('"') - inside);
    const std::size_t line =
        std::min({before.rfind("\r\n"), before.rfind('\n'), before.rfind('\r')});
    const std::string_view lead = line == std::string_view::npos ? "" : before.substr(line);
    editor_.replace(inside, inside,
                    fmt::format(R"({}"formatVersion": {},{})",
                                lead.substr(0, lead.find_first_not_of("\r\n\t ")), newest_format,
                                before.empty() ? " " : ""));
  }

  void double_braces(const Value& text) {
    editor_.replace(text.place().node, editor_.end_of(text),
                    text::json_string(with_each_replaced(*text.text(), "{", "{{")));
    note(Kind::braces_doubled, text.place());
  }

  void comment_out(const Value& value) {
    const Document& document = editor_.source().document;
    const std::string_view name = document.text(value.node() - 1);
    if (text::lowers_to(name, "author") && value.place().path.size() == name.size() + 2 &&
        value.is_text()) {
      note(Kind::author_shown, value.place());
      return;
    }
    const std::size_t begin = document.offset(value.node() - 1);
    const std::size_t next = editor_.strict().find_first_of(",}", editor_.end_of(value));
    // A trailing comma has been blanked, and must go too.
    std::size_t end = editor_.strict()[next] == ',' ? next + 1 : editor_.end_of(value);
    if (editor_.strict()[next] != ',' && editor_.written().find(',', end) < next) {
      end = next;
    }
    editor_.replace(
        begin, end,
        "/* " + with_each_replaced(editor_.written().substr(begin, end - begin), "*/", "* /") +
            " */");
    note(Kind::field_commented_out, value.place(), name);
  }

  void note_changes_of_version_2(const Definition& upgraded) {
    if (old_.items.size() > 1 && old_.style != Style::compact) {
      note(Kind::articles, old_.items[0].place);
    }
    if (!old_.actions.empty()) {
      note(Kind::actions_listed, old_.actions[0].place);
      note(Kind::pronouns, old_.actions[0].place);
    }
    std::map<std::string_view, const ActionDefinition*> by_path;
    for (const ActionDefinition& action : upgraded.actions) {
      by_path[action.place.path] = &action;
    }
    for (const ActionDefinition& action : old_.actions) {
      const std::set<std::string> keys = note_changes_in(action);
      const ActionDefinition* now = by_path[action.place.path];
      for (const ResolvedAction& trigger : now != nullptr ? now->triggers : action.triggers) {
        if (const std::string line = plain_spelling(upgraded, trigger);
            !keys.contains(phrase_key(line))) {
          note(Kind::phrase_answers_verb, action.place, line);
        }
      }
    }
  }

  /// Returns the keys of its phrases.
  std::set<std::string> note_changes_in(const ActionDefinition& action) {
    std::set<std::string> keys;
    for (const std::string& phrase : action.phrases) {
      keys.insert(phrase_key(phrase));
      if (phrase.find(slot_word) != std::string::npos) {
        note(Kind::phrase_has_slot, action.place, phrase);
      } else if (phrase_key(phrase) != exact_phrase_key(phrase)) {
        note(Kind::quotes_ignored, action.place, phrase);
      }
    }
    for (const Case& one : action.cases) {
      const auto moving = std::ranges::find_if(one.effects, [](const Effect& effect) {
        return std::holds_alternative<effect::MovePlayer>(effect);
      });
      if (one.effects.end() - moving > 1) {
        note(Kind::room_shown_on_entering, one.place);
      }
    }
    return keys;
  }

  void note_changes_of_version_3() {
    std::set<ItemId> removed;
    std::set<ItemId> given;
    const auto add_namesakes = [&](std::set<ItemId>& items, NameId name) {
      items.insert(old_.namesakes[name].begin(), old_.namesakes[name].end());
    };
    for_each_effect(old_, [&](const Effect& effect) {
      if (const auto* removal = std::get_if<effect::Remove>(&effect)) {
        add_namesakes(removed, removal->item);
      } else if (const auto* gift = std::get_if<effect::Give>(&effect)) {
        add_namesakes(given, gift->item);
      } else if (const auto* put = std::get_if<effect::Put>(&effect);
                 put != nullptr && (put->to == out_of_play || put->to == in_inventory)) {
        (put->to == out_of_play ? removed : given).insert(put->item);
      }
    });
    for (ItemId id = 0; id < old_.items.size(); ++id) {
      const ItemDefinition& item = old_.items[id];
      if (item.scenery && (!item.fixed_in_place || given.contains(id))) {
        note(Kind::scenery_listed, item.place, item.name);
      }
      if (item.putting_verb() && (removed.contains(id) || (item.used_up && item.use_text))) {
        note(Kind::contents_spill, item.place, item.name);
      }
    }
  }

  TextEditor editor_;
  const Definition& old_;
  std::vector<UpgradeChange> changes_;
};

}  // namespace
}  // namespace dungeon::adventure::loading

dungeon::UpgradedWorld dungeon::upgrade_world(std::string_view bytes) {
  using namespace adventure;
  LoadedWorld old = load_world(bytes);
  if (!old.world) {
    return {std::nullopt, {}, std::move(old.diagnostics)};
  }
  loading::DiagnosticLog unread;
  return loading::Upgrader{loading::decode(bytes, unread), Access::definition_of(*old.world)}
      .upgrade();
}
