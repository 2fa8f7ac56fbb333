#pragma once

#include <string_view>

// The colours and shapes of the SVG map. A shape is centred on (0, 0), and a location is 100 wide.
namespace dungeon::maze::svg {

/// `cave0` to `cave5` are outlines, so that neighbouring caves need not look alike.
inline constexpr unsigned cave_shapes = 6;

inline constexpr std::string_view shapes = R"svg(
<path id="cave0" d="M-27-16Q-24-29-9-27T15-28Q29-26 27-10T28 14Q26 29 10 27T-15 28Q-30 25-27 9T-27-16Z"/>
<path id="cave1" d="M-29-8Q-30-24-15-26T8-28Q25-30 26-14T29 9Q29 25 14 26T-9 29Q-25 28-26 14T-29-8Z"/>
<path id="cave2" d="M-25-19Q-19-27-5-29T19-25Q27-19 29-4T25 20Q19 28 4 28T-20 25Q-28 18-28 4T-25-19Z"/>
<use id="cave3" xlink:href="#cave0" transform="scale(-1 1)"/>
<use id="cave4" xlink:href="#cave1" transform="scale(1 -1)"/>
<use id="cave5" xlink:href="#cave2" transform="rotate(90)"/>
<g id="otyugh" stroke-linecap="round" stroke-linejoin="round">
<path d="M-10 3C-24 4-14-9-22-12M10 3C24 4 14-9 22-12M0-5C4-10-3-11 0-15M-7 11L-10 16M7 11L10 16M0 12V17" fill="none" stroke="#5d3a78" stroke-width="4"/>
<path d="M-20-10Q-28-10-27-19Q-19-18-20-10ZM20-10Q28-10 27-19Q19-18 20-10Z" fill="#8658ab" stroke="#5d3a78" stroke-width="1.5"/>
<ellipse cy="4" rx="14" ry="11" fill="#8658ab" stroke="#5d3a78" stroke-width="1.5"/>
<path d="M-10 1Q0-2 10 1Q9 11 0 11T-10 1Z" fill="#2a1233"/>
<path d="M-8 .6L-6 5L-4 0L-2 4.5L0-.4L2 4.5L4 0L6 5L8 .6Q0-1.5-8 .6ZM-5 10L-3.5 6.5L-2 10.8H2L3.5 6.5L5 10Q0 12-5 10Z" fill="#fff"/>
<circle cy="-16" r="4.5" fill="#ffe680" stroke="#5d3a78" stroke-width="1.5"/>
<circle cy="-16" r="1.8" fill="#2a1233"/>
</g>
<g id="sapphire" stroke="#173a86" stroke-linejoin="round">
<path d="M0-7L6-3.5V3.5L0 7L-6 3.5V-3.5Z" fill="#3572e6"/>
<path d="M0-4L3.4-2V2L0 4L-3.4 2V-2Z" fill="#8db7ff" stroke="none"/>
</g>
<g id="diamond" stroke="#2b6f80" stroke-linejoin="round">
<path d="M-4-6H4L7-2L0 7L-7-2Z" fill="#f2fdff"/>
<path d="M-7-2H7M-2.5-2L0 7L2.5-2L0-6Z" fill="#b5ecf7" stroke-width=".6"/>
</g>
<g id="ruby" stroke="#7d1020" stroke-linejoin="round">
<path d="M0-7.5L6 0L0 7.5L-6 0Z" fill="#e02c45"/>
<path d="M0-4L3.2 0L0 4L-3.2 0Z" fill="#ff96a3" stroke="none"/>
</g>
<g id="arrow" stroke-linecap="round" stroke-linejoin="round">
<path d="M-6 6L4-4M-7 3.5H-3.5V7M-5 1.5H-1.5V5" fill="none" stroke="#8a4f17" stroke-width="1.5"/>
<path d="M7-7L5.5-.5L.5-5.5Z" fill="#3c4654"/>
</g>
<path id="wrap" d="M-6 3L0-4L6 3" fill="none" stroke="#8fd0ff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
)svg";

inline constexpr std::string_view pit_shape = R"svg(<g id="pit">
<circle r="17" fill="#6b5838" stroke="#43361f" stroke-width="2"/>
<circle cy="1.5" r="13.5" fill="#2e2415"/><circle cy="3" r="9.5" fill="#000"/>
</g>
)svg";

/// For the explored map. Each is a badge of radius 12, which reads on rock and on floor alike.
inline constexpr std::string_view clue_shapes = R"svg(<g id="you">
<circle r="12" fill="#1f7a43" stroke="#fff" stroke-width="1.5"/>
<circle cy="-4" r="3.4" fill="#fff"/><path d="M-6 7Q-6 0 0 0T6 7Z" fill="#fff"/>
</g>
<circle id="draft" r="12" fill="#1f5fbf" stroke="#fff" stroke-width="1.5"/>
<path id="fume" d="M0-7Q-4-3.5 0 0T0 7" fill="none" stroke-width="2"/>
<g id="faint-smell"><circle r="12" fill="#e9dcf5" stroke="#5d3a78" stroke-width="1.5"/>
<use xlink:href="#fume" stroke="#5d3a78"/></g>
<g id="strong-smell" stroke="#fff"><circle r="12" fill="#5d3a78" stroke-width="1.5"/>
<use xlink:href="#fume" x="-5"/><use xlink:href="#fume"/><use xlink:href="#fume" x="5"/></g>
<g id="stale-smell" stroke="#666"><circle r="12" fill="#ddd" stroke-width="1.5" stroke-dasharray="2 4"/>
<use xlink:href="#fume"/><path d="M-7 7L7-7" stroke-width="1.5"/></g>
<g id="daylight" stroke="#ffd166" stroke-width="2"><circle r="5.5" fill="#ffd166"/>
<path d="M0-13V-9M0 13V9M-13 0H-9M13 0H9M-9-9L-6.5-6.5M9 9L6.5 6.5M9-9L6.5-6.5M-9 9L-6.5 6.5"/></g>
<path id="safe" d="M-8 1L-2 7L9-7" fill="none" stroke="#1f7a43" stroke-width="4"/>
<path id="flag" d="M0 8V-9L11-5L0-1" fill="#ff6b6b" stroke="#fff" stroke-width="1.5"/>
)svg";

namespace colour {
inline constexpr std::string_view rock = "#1d222d";
inline constexpr std::string_view frame = "#495267";
inline constexpr std::string_view shade = "#292f3d";
inline constexpr std::string_view wall = "#8a7350";
inline constexpr std::string_view floor = "#efe2c2";
inline constexpr std::string_view ink = "#43361f";
inline constexpr std::string_view faint = "#98a2b8";
}  // namespace colour

/// How the start or the end stands out: by a word, and not by colour alone.
struct Landmark {
  std::string_view word;
  std::string_view floor;
  std::string_view banner;
};

inline constexpr Landmark start_landmark{"START", "#c6e9bd", "#1f7a43"};
inline constexpr Landmark end_landmark{"END", "#ffd08a", "#b8480f"};

}  // namespace dungeon::maze::svg
