<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="maze" tilewidth="32" tileheight="32" tilecount="176" columns="16">
 <properties>
  <property name="game" value="fortress"/>
 </properties>
 <image source="maze.png" width="512" height="352"/>
 <tile id="0">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A ball of string ends here."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A draught brings the smell of someone else's toast."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A long red carpet, worn through by people running."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A sign says NO HEROES. It has been stabbed."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="An arrow is chalked on the wall. It points at the ceiling."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Grey stone, grey dust, and one grey sock."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Portraits of past owners. The later ones are mostly skull."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Somebody has swept all the bones into a tidy heap."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="The torches are lit. You try not to wonder who lights them."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Your footsteps echo, a little out of time."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="A ballroom for people who did not like each other much."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A guardroom. The card game was abandoned at a very good hand."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A map room, with a dagger marking YOU ARE NOT HERE."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A waiting room. The tickets are up to number four."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Barrels, crates, and the silence of mice holding their breath."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Hooks for forty cloaks, and one very small hat."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Twelve bunks, all made, all cold."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A century of sweepings. Part of it is snoring."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A chest stands in a sunbeam. You are underground."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A wardrobe, with scratches on the inside of the door."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="An adventurer sits against the wall, resting thoroughly."/>
   <property name="exits" value="S"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="The torches here have been blown out, one by one."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="The ceiling comes down to have a word."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Neat rows of holes, and a smell of oil."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="spikes"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The floor has been removed for cleaning."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="pit"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Half the ceiling is now floor."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Loose flagstones clack like gossips."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A portcullis, stuck at the height of a shin."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="bag" value="halls"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="An oak door marked PULL, with no handle."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Black marble, polished by something that has no feet."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="The walls are thinking. You can hear them carry the one."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A model of the fortress, with a model of you looking at it."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A throne room, with a smaller throne for the cat."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A champion in gilded plate. He very nearly did it."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A writing desk with a great many secret drawers."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Tribute from nine kingdoms, still in the wrapping."/>
   <property name="exits" value="S"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="Where the old mind throws its second thoughts."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="This darkness was made to measure."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A servants' stair, for servants with no shoulders."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A shaft so deep that it has weather."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="pit"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The spikes are gilded. It is no comfort."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="spikes"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The floor slopes, whichever way you walk."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="bag" value="keep"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A bronze door with a face. The face says no."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="An epitaph reads: BACK IN FIVE MINUTES."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Skulls line the walls, sorted by size."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A chapel with fresh flowers and no footprints."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A family vault. They are still not speaking."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A bier with a pillow, recently plumped."/>
   <property name="exits" value="S"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A coffin lid lies ajar, with a bookmark in it."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Someone did try to take it with them."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="It is black as a hat, and something is wearing it."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Your torch lowers its voice."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A burial niche that goes on and on."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="An open grave, about your size."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="pit"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="Ankle deep in ankles."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="bag" value="crypt"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A stone slab, bolted on this side. That seems wise."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A tunnel dug by two teams who nearly met."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Packed earth, patted smooth by little hands."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A meeting hall with a dent where the speaker stands."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A nursery. The rattles are real rattlesnakes."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Four hundred stolen spoons, and something under them."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The midden. It has a doorbell."/>
   <property name="exits" value="S"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Roots brush your face. You hope that they are roots."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Built to the height of the architect, who was an imp."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="You go on hands and knees, and then on elbows."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A rug lies over a hole, labelled NOT A HOLE."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="pit"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="bag" value="warren"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The props creak and the roof sifts down your collar."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Rails run underfoot. Far off, a cart is enjoying itself."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Soot falls like warm, filthy snow."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="An anvil, still ringing faintly from the last blow."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="An anvil, still ringing faintly from the last blow."/>
   <property name="exits" value="S"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Racks of swords, all waiting for handles."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A workbench with a vice, and several bad habits."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Ingots are cooling on a rack, like buns."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="The inside of a bellows. Be quick."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A river of iron, with stepping stones that used to be bigger."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="lava"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The floor is lava. This is not a game."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="lava"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Hot clinker. You cross it like a dancer."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A furnace door, warm as a cheek."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="bag" value="forge"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A furnace door, warm as a cheek."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="7"/>
   <property name="description" value="A ledge runs beside black water, which runs beside you."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Drip. Drip. Drip. Cough. Drip."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Drip. Drip. Drip. Cough. Drip."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A boathouse, with a boat on the ceiling from the last flood."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A pump room. The big wheel is marked PLEASE DON'T."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A diver in a brass hat, waiting for two tugs on the rope."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Everything that anyone ever dropped down a well."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The ripples are the only light, and you did not make them."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A pipe. You try to think like water."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="The water is green and has eaten the warning sign."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="acid"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Knee deep, and something friendly round your boots."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="bag" value="cistern"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Slime, laid on thick by a proud craftsman."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="A ladder rolls by, late for something."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Shelves rise out of sight. This aisle is all one poem."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A reading room. Every chair is the comfortable one."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Atlases of countries that were cancelled."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="Atlases of countries that were cancelled."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A scholar who wanted just one more chapter."/>
   <property name="exits" value="S"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The catalogue. There is a card for you, with two dates."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The Forbidden Section. Even the candles are not allowed in."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The stacks lean together to read each other."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A vat of red ink, for very harsh reviews."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="acid"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A drift of loose pages, all of them page nine."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="bag" value="library"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A bookcase that swings open, if you pull hard enough."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="A gravel path, raked by something with five fingers."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="White roses turn to watch you pass."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A potting shed. The pots are labelled with people's names."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A sundial, which has never had the chance."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A bench, in memory of someone who sat on it."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A bench, in memory of someone who sat on it."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The compost heap is warm, and has a pulse."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The mushrooms have put their lights out and are pretending to be away."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A gap in the hedge, closing politely."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Pitcher plants, each as big as a bath and as inviting."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="acid"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="bag" value="garden"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="The lawn has not been mown since it learned to hold on."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="A trail of peas leads away into the gloom."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Bells for every room in the fortress. One is ringing."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A pantry of jars. Some of the pickles blink."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A pantry of jars. Some of the pickles blink."/>
   <property name="exits" value="S"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Nine hundred years of washing-up."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A dresser full of the good plates, for visitors."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The slop bucket has seconds."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="The coal hole. Some of the coal has teeth."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The dumb waiter, who is no help."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The jam has boiled over, and is still going."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="lava"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Someone has buttered the floor."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="bag" value="kitchens"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A swing door, painted shut with gravy."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Blue ice, with last winter's echoes frozen in it."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="6"/>
   <property name="description" value="Your breath hangs in the air, then drops and breaks."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A snowman stands with his back to you. He did not before."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A snowman stands with his back to you. He did not before."/>
   <property name="exits" value="S"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Hams hang in rows, wearing little coats of frost."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="An explorer in a block of ice, pointing at something."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Either diamonds or hail. Only one way to find out."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The midwinter night is kept here over the summer."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="A crack in the ice, as wide as a held breath."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Icicles above, and a sneeze coming on."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="spikes"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Sheet ice. You cross it in several directions."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="bag" value="icehouse"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Frozen shut. Someone's tongue has been here."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Barrels, floor to ceiling. One of them hiccups."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="The bottles tremble in time with a far-off snore."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The good claret, behind the bad claret."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Marta's pickles, by year. Some go back before Marta."/>
   <property name="exits" value="S"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="Lost property: forty hats and a wooden leg."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The inn's old bar, with its old regular."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="Empties. Somebody has been having a lovely time."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="The coal hole. The snoring is louder here."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A gap between two vats, for a thinner person."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The vinegar has got out."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="acid"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Corks, ankle deep."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="bag" value="cellar"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="A door marked PRIVATE, from the other side."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="5"/>
   <property name="description" value="These arches are older than the inn, and know it."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="Dust falls from the vault with every snore."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="corridor"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A tasting room, for something with a very wide mouth."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="4"/>
   <property name="description" value="A bricked-up stair. The snoring comes from under it."/>
   <property name="exits" value="NS"/>
   <property name="kind" value="room"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A cellarman who went to see about the noise."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="corpse"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A rack of bottles with no labels, and no necks."/>
   <property name="exits" value="NSW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="furniture"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The smugglers' share, never called for."/>
   <property name="exits" value="S"/>
   <property name="kind" value="special"/>
   <property name="variant" value="treasure"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="Chewed corks, chewed staves, a chewed boot."/>
   <property name="exits" value="NESW"/>
   <property name="kind" value="special"/>
   <property name="variant" value="garbage"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="3"/>
   <property name="description" value="The lamp does not care to go in."/>
   <property name="exits" value="SW"/>
   <property name="kind" value="dark"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A drain, if you breathe in."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="cramped"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="1"/>
   <property name="description" value="The old well. It is snoring."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="pit"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="Broken bottles, all pointing up."/>
   <property name="exits" value="ESW"/>
   <property name="kind" value="hazard"/>
   <property name="variant" value="spikes"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="The floor rises and falls, slowly, like a chest."/>
   <property name="exits" value="NES"/>
   <property name="kind" value="partial"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="bag" value="undercroft"/>
   <property name="count" type="int" value="2"/>
   <property name="description" value="A door that Marta has always taken for a wall."/>
   <property name="exits" value="ES"/>
   <property name="kind" value="door"/>
  </properties>
 </tile>
</tileset>
