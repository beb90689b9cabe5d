<document>
  <sentences docid="written_na08">
    <amr id="written_na08.1" order="1" />
    <amr id="written_na08.2" order="2" />
    <amr id="written_na08.3" order="3" />
    <amr id="written_na08.4" order="4" />
    <amr id="written_na08.5" order="5" />
    <amr id="written_na08.6" order="6" />
    <amr id="written_na08.7" order="7" />
    <amr id="written_na08.8" order="8" />
    <amr id="written_na08.9" order="9" />
    <amr id="written_na08.10" order="10" />
    <amr id="written_na08.11" order="11" />
    <amr id="written_na08.12" order="12" />
    <amr id="written_na08.13" order="13" />
    <amr id="written_na08.14" order="14" />
    <amr id="written_na08.15" order="15" />
    <amr id="written_na08.16" order="16" />
    <amr id="written_na08.17" order="17" />
    <amr id="written_na08.18" order="18" />
    <amr id="written_na08.19" order="19" />
    <amr id="written_na08.20" order="20" />
    <amr id="written_na08.21" order="21" />
    <amr id="written_na08.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na08.1" variable="y" concept="you" />
        <mention id="written_na08.2" variable="y" concept="you" />
        <implicitrole id="written_na08.3" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
        <mention id="written_na08.4" variable="y" concept="you" />
        <implicitrole id="written_na08.5" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <implicitrole id="written_na08.5" parentvariable="o2" parentconcept="open-01" argument="ARG0" />
        <mention id="written_na08.7" variable="y" concept="you" />
        <mention id="written_na08.9" variable="y" concept="you" />
        <implicitrole id="written_na08.12" parentvariable="f" parentconcept="feed-01" argument="ARG0" />
        <implicitrole id="written_na08.14" parentvariable="r" parentconcept="replace-01" argument="ARG0" />
        <implicitrole id="written_na08.15" parentvariable="d" parentconcept="drape-01" argument="ARG0" />
        <implicitrole id="written_na08.15" parentvariable="r" parentconcept="raise-01" argument="ARG0" />
        <mention id="written_na08.17" variable="y" concept="you" />
        <mention id="written_na08.18" variable="y" concept="you" />
        <mention id="written_na08.20" variable="y" concept="you" />
        <mention id="written_na08.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na08.1" variable="c" concept="cat" />
        <mention id="written_na08.3" variable="n" concept="newcomer" />
        <mention id="written_na08.4" variable="h" concept="he" />
        <mention id="written_na08.5" variable="h" concept="he" />
        <mention id="written_na08.6" variable="h" concept="he" />
        <mention id="written_na08.9" variable="h" concept="he" />
        <mention id="written_na08.21" variable="c" concept="cat" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na08.2" variable="c2" concept="cat" />
        <mention id="written_na08.6" variable="s" concept="she" />
        <mention id="written_na08.9" variable="s2" concept="she" />
        <mention id="written_na08.10" variable="s" concept="she" />
        <mention id="written_na08.11" variable="s" concept="she" />
        <mention id="written_na08.21" variable="s" concept="she" />
        <mention id="written_na08.21" variable="c3" concept="cat" />
        <implicitrole id="written_na08.21" parentvariable="p" parentconcept="punish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na08.3" variable="r" concept="room" />
        <mention id="written_na08.4" variable="t" concept="there" />
        <mention id="written_na08.6" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na08.4" variable="d" concept="door" />
        <mention id="written_na08.7" variable="d" concept="door" />
        <mention id="written_na08.12" variable="d" concept="door" />
        <mention id="written_na08.14" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na08.7" variable="h" concept="hiss-01" />
        <mention id="written_na08.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na08.9" variable="s" concept="sock" />
        <mention id="written_na08.10" variable="i2" concept="it" />
        <mention id="written_na08.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na08.12" variable="c" concept="cat" />
        <mention id="written_na08.13" variable="t" concept="they" />
        <mention id="written_na08.14" variable="b2" concept="both" />
        <implicitrole id="written_na08.16" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <mention id="written_na08.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na08.14" variable="g" concept="gate" />
        <mention id="written_na08.15" variable="b2" concept="barrier" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na08.15" variable="b" concept="blanket" />
        <mention id="written_na08.20" variable="b" concept="blanket" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na08.16" variable="m" concept="meet-03" />
        <mention id="written_na08.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na08.18" variable="s" concept="separate-01" />
        <implicitrole id="written_na08.20" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
