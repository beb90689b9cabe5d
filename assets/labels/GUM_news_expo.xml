<document>
  <sentences docid="GUM_news_expo">
    <amr id="GUM_news_expo-1" order="1" />
    <amr id="GUM_news_expo-2" order="2" />
    <amr id="GUM_news_expo-3" order="3" />
    <amr id="GUM_news_expo-4" order="4" />
    <amr id="GUM_news_expo-5" order="5" />
    <amr id="GUM_news_expo-6" order="6" />
    <amr id="GUM_news_expo-7" order="7" />
    <amr id="GUM_news_expo-8" order="8" />
    <amr id="GUM_news_expo-9" order="9" />
    <amr id="GUM_news_expo-10" order="10" />
    <amr id="GUM_news_expo-11" order="11" />
    <amr id="GUM_news_expo-12" order="12" />
    <amr id="GUM_news_expo-13" order="13" />
    <amr id="GUM_news_expo-14" order="14" />
    <amr id="GUM_news_expo-15" order="15" />
    <amr id="GUM_news_expo-16" order="16" />
    <amr id="GUM_news_expo-17" order="17" />
    <amr id="GUM_news_expo-18" order="18" />
    <amr id="GUM_news_expo-19" order="19" />
    <amr id="GUM_news_expo-20" order="20" />
    <amr id="GUM_news_expo-21" order="21" />
    <amr id="GUM_news_expo-22" order="22" />
    <amr id="GUM_news_expo-23" order="23" />
    <amr id="GUM_news_expo-24" order="24" />
    <amr id="GUM_news_expo-25" order="25" />
    <amr id="GUM_news_expo-26" order="26" />
    <amr id="GUM_news_expo-27" order="27" />
    <amr id="GUM_news_expo-28" order="28" />
    <amr id="GUM_news_expo-29" order="29" />
    <amr id="GUM_news_expo-30" order="30" />
    <amr id="GUM_news_expo-31" order="31" />
    <amr id="GUM_news_expo-32" order="32" />
    <amr id="GUM_news_expo-33" order="33" />
    <amr id="GUM_news_expo-34" order="34" />
    <amr id="GUM_news_expo-35" order="35" />
    <amr id="GUM_news_expo-36" order="36" />
    <amr id="GUM_news_expo-37" order="37" />
    <amr id="GUM_news_expo-38" order="38" />
    <amr id="GUM_news_expo-39" order="39" />
    <amr id="GUM_news_expo-40" order="40" />
    <amr id="GUM_news_expo-41" order="41" />
    <amr id="GUM_news_expo-42" order="42" />
    <amr id="GUM_news_expo-43" order="43" />
    <amr id="GUM_news_expo-44" order="44" />
    <amr id="GUM_news_expo-45" order="45" />
    <amr id="GUM_news_expo-46" order="46" />
    <amr id="GUM_news_expo-47" order="47" />
    <amr id="GUM_news_expo-48" order="48" />
    <amr id="GUM_news_expo-49" order="49" />
    <amr id="GUM_news_expo-50" order="50" />
    <amr id="GUM_news_expo-51" order="51" />
    <amr id="GUM_news_expo-52" order="52" />
    <amr id="GUM_news_expo-53" order="53" />
    <amr id="GUM_news_expo-54" order="54" />
    <amr id="GUM_news_expo-55" order="55" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_expo-1" variable="e" concept="event" />
        <mention id="GUM_news_expo-3" variable="c" concept="convention" />
        <implicitrole id="GUM_news_expo-3" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="GUM_news_expo-5" variable="e" concept="event" />
        <mention id="GUM_news_expo-6" variable="e" concept="event" />
        <mention id="GUM_news_expo-8" variable="t" concept="there" />
        <mention id="GUM_news_expo-9" variable="t" concept="there" />
        <mention id="GUM_news_expo-10" variable="c" concept="convention" />
        <implicitrole id="GUM_news_expo-12" parentvariable="a4" parentconcept="attend-01" argument="ARG1" />
        <mention id="GUM_news_expo-23" variable="e" concept="event" />
        <implicitrole id="GUM_news_expo-24" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_expo-1" variable="c2" concept="culture" />
        <mention id="GUM_news_expo-37" variable="c3" concept="culture" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_expo-4" variable="p" concept="person" />
        <mention id="GUM_news_expo-22" variable="p" concept="person" />
        <mention id="GUM_news_expo-29" variable="p" concept="person" />
        <mention id="GUM_news_expo-31" variable="p" concept="person" />
        <mention id="GUM_news_expo-33" variable="p" concept="person" />
        <mention id="GUM_news_expo-36" variable="p" concept="person" />
        <mention id="GUM_news_expo-44" variable="p" concept="person" />
        <mention id="GUM_news_expo-47" variable="p" concept="person" />
        <mention id="GUM_news_expo-50" variable="p" concept="person" />
        <mention id="GUM_news_expo-53" variable="p" concept="person" />
        <mention id="GUM_news_expo-55" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_expo-5" variable="f" concept="facility" />
        <mention id="GUM_news_expo-6" variable="f3" concept="facility" />
        <mention id="GUM_news_expo-40" variable="b2" concept="building" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_expo-5" variable="w" concept="weekend" />
        <mention id="GUM_news_expo-15" variable="w" concept="weekend" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_expo-6" variable="a2" concept="anime" />
        <mention id="GUM_news_expo-48" variable="a" concept="anime" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_expo-7" variable="p2" concept="person" />
        <mention id="GUM_news_expo-10" variable="p" concept="person" />
        <implicitrole id="GUM_news_expo-10" parentvariable="t" parentconcept="tour-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_expo-7" variable="p3" concept="person" />
        <mention id="GUM_news_expo-11" variable="p7" concept="person" />
        <mention id="GUM_news_expo-11" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_expo-7" variable="p4" concept="person" />
        <mention id="GUM_news_expo-9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_expo-8" variable="c5" concept="costume" />
        <implicitrole id="GUM_news_expo-8" parentvariable="d" parentconcept="don-01" argument="ARG1" />
        <mention id="GUM_news_expo-37" variable="o2" concept="outfit" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_expo-9" variable="b2" concept="book" />
        <implicitrole id="GUM_news_expo-9" parentvariable="d" parentconcept="draw-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_expo-10" variable="c2" concept="country" />
        <mention id="GUM_news_expo-24" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_expo-11" variable="p3" concept="person" />
        <mention id="GUM_news_expo-13" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_expo-12" variable="a" concept="and" />
        <implicitrole id="GUM_news_expo-12" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_expo-12" variable="c3" concept="company" />
        <mention id="GUM_news_expo-13" variable="p4" concept="product" />
        <mention id="GUM_news_expo-21" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_expo-13" variable="d3" concept="demonstrate-01" />
        <mention id="GUM_news_expo-14" variable="d" concept="demonstrate-01" />
        <mention id="GUM_news_expo-21" variable="d" concept="demo" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_expo-13" variable="p" concept="person" />
        <mention id="GUM_news_expo-14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_expo-13" variable="w" concept="work-of-art" />
        <implicitrole id="GUM_news_expo-13" parentvariable="p2" parentconcept="play-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_expo-13" variable="b" concept="building" />
        <mention id="GUM_news_expo-14" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_expo-15" variable="g" concept="game" />
        <mention id="GUM_news_expo-16" variable="e" concept="event" />
        <mention id="GUM_news_expo-18" variable="c2" concept="championship" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_expo-15" variable="p" concept="person" />
        <mention id="GUM_news_expo-16" variable="g" concept="gamer" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_expo-17" variable="f" concept="final" />
        <implicitrole id="GUM_news_expo-18" parentvariable="w" parentconcept="win-01" argument="ARG2" />
        <mention id="GUM_news_expo-19" variable="f" concept="final" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_expo-17" variable="t" concept="team" />
        <mention id="GUM_news_expo-20" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_expo-17" variable="c" concept="country" />
        <mention id="GUM_news_expo-20" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_expo-17" variable="a" concept="and" />
        <mention id="GUM_news_expo-18" variable="t2" concept="team" />
        <implicitrole id="GUM_news_expo-19" parentvariable="p2" parentconcept="play-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_expo-17" variable="t3" concept="team" />
        <mention id="GUM_news_expo-18" variable="t" concept="team" />
        <mention id="GUM_news_expo-19" variable="t" concept="team" />
        <mention id="GUM_news_expo-20" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_expo-17" variable="g" concept="game" />
        <mention id="GUM_news_expo-19" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_expo-24" variable="m" concept="military" />
        <mention id="GUM_news_expo-30" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_expo-25" variable="o" concept="organization" />
        <implicitrole id="GUM_news_expo-25" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
        <mention id="GUM_news_expo-26" variable="g" concept="group" />
        <mention id="GUM_news_expo-28" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_expo-25" variable="c2" concept="comic" />
        <mention id="GUM_news_expo-26" variable="c2" concept="comic" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_expo-34" variable="c2" concept="cosplay" />
        <mention id="GUM_news_expo-37" variable="c" concept="cosplay" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_expo-34" variable="c3" concept="craftsmanship" />
        <mention id="GUM_news_expo-38" variable="c" concept="craftsmanship" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_expo-35" variable="p" concept="person" />
        <mention id="GUM_news_expo-39" variable="c" concept="cosplayer" />
        <mention id="GUM_news_expo-40" variable="s" concept="she" />
        <mention id="GUM_news_expo-41" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_expo-35" variable="w" concept="work-of-art" />
        <mention id="GUM_news_expo-40" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_expo-37" variable="h" concept="hall" />
        <mention id="GUM_news_expo-41" variable="h" concept="hall" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_expo-40" variable="o" concept="outfit" />
        <mention id="GUM_news_expo-41" variable="o" concept="outfit" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
