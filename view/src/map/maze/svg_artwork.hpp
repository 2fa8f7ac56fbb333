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
