// All that the rest of the page takes from here. The site fetches it when it is first asked for.
export * from './opening_screens';
export { ShelfScreen } from './shelf_screen';
