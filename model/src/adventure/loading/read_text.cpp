#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"

namespace dungeon::adventure::loading {
namespace {

auto& add_blank(Text& text) {
  text.blanks.emplace_back().offset = text.words.size();
  return text.blanks.back().filling;
}

/// Adds what stands in braces. It is false if that names nothing.
bool append_blank(std::string_view name, const Context& context, Text& text) {
  if (name == slot_word && context.slot) {
    text.words += context.partial.world.items[*context.slot].name;
    return true;
  }
  const auto counter = context.partial.variables.find_number(name);
  if (counter) {
    add_blank(text) = *counter;
  }
  return counter.has_value();
}

void append_words(const Value& value, const Context& context, Text& text) {
  constexpr auto none = std::string_view::npos;
  std::string_view rest = *value.text();
  for (auto brace = rest.find('{'); brace != none; brace = rest.find('{')) {
    text.words += rest.substr(0, brace);
    rest.remove_prefix(brace + 1);
    const auto end = rest.find_first_of("{}");
    const std::string_view name = rest.substr(0, end);
    const bool is_blank = end != none && rest[end] == '}';
    if (is_blank && append_blank(name, context, text)) {
      rest.remove_prefix(end + 1);
      continue;
    }
    if (is_blank && name == slot_word) {
      value.warn(
          "'{*}' names only an item in a slot, and there is none here, so it is shown as it "
          "stands");
    } else if (is_blank) {
      value.warn(fmt::format(
          "there is no counter or timer {}, so it is shown as it stands{}", cite(name),
          context.partial.suggester.suggest(name, context.partial.variables.number_names(),
                                            Suggester::Reach::close)));
    }
    text.words += '{';
    rest.remove_prefix(rest.starts_with('{') ? 1 : 0);
  }
  text.words += rest;
}

/// Each part brings the space that goes before it, unless it is the very first.
void append_parts(const Value& value, const Context& context, TextUse use, bool is_first,
                  Text& text) {
  value.for_one_or_each([&](const Value& part) {
    if (part.is_text()) {
      const std::string_view words = *part.text();
      const bool joins_on = words.empty() || words.find_first_of(" \n.,;:!?)") == 0;
      text.words += is_first || joins_on || text.words.ends_with('\n') ? "" : " ";
      append_words(part, context, text);
    } else if (part.type() != JsonType::object) {
      part.fail_expecting("text in double quotes, or an object with 'if' and 'text'");
    } else if (const Fields fields{part, text_part_fields}; fields["cycle"].is_null()) {
      Text::Blank::Choice choice{read_conditions(fields["if"], context), {}, {}};
      append_parts(fields["text"], context, use, false, choice.then);
      append_parts(fields["else"], context, use, false, choice.otherwise);
      add_blank(text) = std::move(choice);
    } else {
      constexpr auto kind = Variable::Kind::telling;
      Variables& variables = context.partial.variables;
      Text::Blank::Cycle cycle{use == TextUse::said
                                   ? variables.own(part, kind)
                                   : variables.only(context.partial.world.clock, kind),
                               {}};
      fields["cycle"].for_each_entry([&](const Value& entry) {
        append_parts(entry, context, use, false, cycle.texts.emplace_back());
      });
      if (fields.given().size() > 1) {
        part.fail("a 'cycle' stands alone in its object; put it inside 'text' or 'else'");
      } else if (cycle.texts.empty() && fields["cycle"].type() == JsonType::list) {
        fields["cycle"].fail("this is empty; list the texts that take turns");
      }
      add_blank(text) = std::move(cycle);
    }
    is_first = false;
  });
}

}  // namespace

Text read_text(const Value& value, const Context& context, TextUse use) {
  if (value.format_version() == 1) {
    std::string words = value.text_or_empty();
    if (words.find('{') != std::string::npos) {
      value.source().on_hazard(value, Source::Hazard::braces);
    }
    return words;
  }
  Text text;
  append_parts(value, context, use, true, text);
  return text;
}

}  // namespace dungeon::adventure::loading
