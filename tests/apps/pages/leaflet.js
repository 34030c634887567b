import L from 'leaflet';
import { report } from './report.js';

const map = L.map('map').setView([0, 0], 10);
const pins = L.layerGroup().addTo(map);

function reportPins() {
  report({ pins: pins.getLayers().map((pin) => pin.getLatLng()) });
}

L.tileLayer('/tile.svg').addTo(map);
map.on('click', ({ latlng }) => {
  L.marker(latlng, { alt: 'Pin' }).addTo(pins);
  reportPins();
});
reportPins();
