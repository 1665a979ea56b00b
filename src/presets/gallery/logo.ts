import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell } from '../curves.ts';

/** A snowflake in six colours over the word "flurry", 320 × 296. The studio would hold back a link with an SVG in it. */
const PICTURE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAUAAAAEoBAMAAADbGTWuAAAAMFBMVEUAAAA41v9fi/+5a///X67/oj5P6Kif6P+r5Py33/nD2/bP1vPb0u/nzezzyen/xOZC1IR9AAAAAXRSTlMAQObYZgAACRtJREFUeNrt2jtyGksUBuADAknYMhY7oFiBqtgAAQtQQj4RsTMIySxlSnGk1ONE8cWBcqMqLcBUsYIRK7jcGubRr9M9z24d+04nHihZ+uo/p3t6HgDNaEaxcU2bNxgMBpR9rRB4TTxA0hE2wDpa8A8AXjfABtgAVZoKbBFL7loEtkglmax+HJDUgthKWAzYItWM6QmEAQcUgdfIAaUtwmDAXAOSCQ6uW+K/ZGZJ6kmAA6IJKqMBFp0l8qC2SSAboC5CevsssgHiEVLcqhIK8HzuZUQo/vxo5NY3n8/n5givJZ9b4XkINEYo+tohcOg4QClCMBeYALCVEaDTGkdATx8hUAS2tEsMESBo1+j3As51q7W8Ro+IAEF3knMI9Lh1UAXqLuYEYNvy+lweOEyOh3YrWxzY5oBWa81Y5/g0zgaOrJ5T5mxulAS23QC9csD0wFqN50xYCJioUp914NwzrtQ64MgdcF4GOLIOPP9LgW3FNwRXNfbKAQFcRVgOaHHvXwvQ6rVJGaCzAmPCEkAXV8RVgG6u2csDHVwcG4Qt3V0Plz6TEAO2nfskoGcGth13oHmxVoEuF2ndjoYTqkB1n2CXeD6fm4QKcIQO1z42UWQg7rN92WkQSsCRbrgOkAkFYJsS0OOBWT5rNTYAYyEHNPhcAUEVMqDoa78D0JMnDQiviMo95xro4WJAA1TmtP2LJjTTaKVRV5ihctqzDfTwqnv4KXiofm33TOKZyy4Dh+rm0OLZ+Fy9aZkBHKp3usDxMAOBwDABKfjSNvQczoay966ljSAAJaGnXCoNgZRQuRgm5GOPoNigxWtGM5rx54+u/MUZLd5sNhO/GY/HN7R8s1shvzEp4ew0pAAJCSMfH+HZmJJwpgeOKflQ4Ni95habIHqgIrRa964yGTifBihyLM9uVcL5NECec2a57mo1eV+c7IRbZiSh9cbsKpqZHOB0Op3KEcZCbdntAE9E+TN0QuBEjnCMi20DZ7czNEAkwrHodQVUfRxQEr47MJ41HNAkvLF+0tD4OjwQKAFBAE6yhACOaww4EFwHqIsQdMAz1z48Q9ACUaGT7f0MPwUrQFXoYgur9SFASehmh93V+TAguAd2NQ2oAToXGnw40LVwVg1oXTirChw79eUCnjkUdvVrYH7g+H0W6QLAG2cFLgkcOwswHxCcbRdM+4S/Czi2DoQywDN3wNtiwFhm/54XNzXQOZIFtH7bsJuyuuWA4AYIJYE39u9dp31XDMiz7F92SlkWBdp+gHIrTJcyQDePoDTA6VS49yEvhO7v7OMBaldq58BbTYBKhGc0gB0GnJAETqe6CGkAOzwQvW5yCESe6AgByhG+D9AQoCx0//hYd9dDV2T3zxXNBUYifOdHxx0VOAFKYzrNiBDIBUgrwumUdoQdHDghHiCdCDs64KQBFgQmW35qwNTTEf8llyC7aCI2S1KXekAKyF92UgROeGCH1kqd9BtXWVrnuk6s4oAdYruFiXrrg9Z+0HxvpgE2wAYobhvIA6EB/r3ADvEWZC/ZEs4QmtGMZjSjGc1oxv9jXK7Y8QM53d1pJB/W6zWx8CLf3Sr+dL9eP9CLL43wLgRSivCrAlyTAl4saQMvFoulALwkVmLed5olMfCBToCLOznBNS3gkjRwsdD04AOdCi+FFiQGDANciKsMrRLzFWbnPWLAULgSTsx0Snyh+ggCF2l16ZU4TnBFFriIelAG3tMCLu+ANnChAImVWKwwxR78QrzEaoLUepBuiaN1evmFKHCRDO6aGC0xZn0UPj2xw6tndvzKDj9xx3vk9x30PGQ3IwCxSzzf/7FhnzabTfRpG43465fdbnc62EUj/joIgkD+fcfj8YhWd8HvB1doiXtIvT/4/j+bNLWPIfAJ4Cr2baMMr7a73e4V4FPs20UZ9kOglOHnEHjQBch21ChwvVYj9MMEN3yAmw382qYjivPlFNuOjTRAOcLjUY1wsdDVWCrxyecrQF8G/vopA7c7aZQFqgkqwG/ZCW5+oglqgHulwhKQb8GFqcQ9BPjBD3tww7egCrza/saA/ZxANMGVHvggA39sklmSALkefD4BlQRfWYKBWmFpluTtwQj4XQH6ClBJ0NSDGLBcD+ZPUAG+5AR+zgLm6MH1A9KDlRLcZwEv1ARXUFMPPuMJcgs1BjxAVo2hrh4EPEHggUHGHOEzXH7leNV7MNk0SAmm/zs3kBlN2y0dEO9B7of4dVD4/XIT4i2Yez9YpAefQQC+CL2Xjn5hoPGapEgPggjcYvmpTWiosDbBcj34BGiCr/JfLQzM0YO51kHAEwQNcJ9d4Xp78AnQBJUApSbMAaypBwFPEHTAwLhMW+hBwBNE/qwAPGYDa1oHFeDvDOBev5Wx0YNPeIKvAMYm/JwDWE8PPuE9aAAGeYH19GCBBPkmfDO1YK3rYIEE+SY85gA670EO2DdW+L16kGvCXED3PciA5hasdR18wtdBFAjFgO57kDWhucJ5ejC69fH9sdYeTJfqfi7gMhv47bHeBJMm7JdMUL399ljrOpjWODC3YK571EiCfuUEE+BbLmCeHvRlYLUeTGtsrnCBHvRrTrAQ0NyDvQj4KE3iautgWmNzhXP1YAz0pQpXTBD4HjxAlR7sRT3IIjwFWLUHkxqbK5yrByFO0BcCrJxgEaC5B+Pb/GmEcYAV18GkxiUTFIC9OMEow9hXOUFgPXiASj14An73lVE1wX6a4KFiD0KaID8qJ8iAULEHcWDVdTCucS5g1vPinpUEIenBA1TswTBCCz2YJniAqj0IPSsJ9mMgVO7BMMIyPbitDgQsQVCBPVOCgAMhT4Jv5gonD0tABirvUa+xHpQeaCvArebmltiDOYDLbCB8QxLMAr7UBVQTVF8C+MDjQHherAX+NgKThTrHizNSC8LlHfLaDCc8ffihvlQhz5KX7DnylgUEJECA+3vsVf6Y9xgfY6+liOMlu8JBRoXDDLEvLzU/zO1ahe8/4j9+ZfrDMXAPREeyYQXawLd/iQODA1lggLye0gCLV/iNeoBBU+GKAe5pdyDVCgdsEOeRrHA/+IMCbCpcFQjEW3DfrDHVgHvqQOJnYbL7mD71fRYQ3+mHGZLWNcPB+A/xq9d+jZF6VgAAAABJRU5ErkJggg==';

const CENTRE = [400, 300];

function grains(name: string, burst: number, until: number, look: object): object {
  return {
    name,
    emit: {
      position: CENTRE,
      shape: { type: 'ring', radius: [120, 460] },
      burst,
      duration: 0.1,
      loop: true,
      pause: 7.4,
      prewarm: 0.5,
    },
    life: [6.4, 7.4],
    aim: 'outward',
    angle: [80, 110],
    speed: [120, 380],
    gravity: [0, -45],
    turbulence: { strength: 16, size: 90, frequency: 0.3 },
    forces: [
      { type: 'vortex', position: CENTRE, strength: 110, radius: 0 },
      // Until there is a pointer, the force sits too far away to act.
      { type: 'repulsor', position: [-150, -150], strength: 7000, radius: 95, followPointer: true },
    ],
    target: {
      position: CENTRE,
      shape: { type: 'image', image: 'logo', size: [480, 440], colors: true, even: true },
      until,
      spring: 1.3,
      damping: 0.4,
      release: 0.76,
    },
    look,
  };
}

export const logo: Effect = parseEffect({
  version: 1,
  name: 'Forming logo',
  origin: CENTRE,
  images: { logo: PICTURE },
  layers: [
    grains('haze', 500, 0.32, { texture: 'soft', size: 64, alpha: swell(0.05, 0.25, 0.78), blend: 'add' }),
    grains('grains', 9000, 0.3, {
      texture: 'circle',
      size: 3.2,
      sizeFactor: [0.7, 1.15],
      stretch: 0.02,
      alpha: swell(1, 0.1, 0.84),
    }),
  ],
});
