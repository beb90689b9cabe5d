<document>
  <sentences docid="written_nq10">
    <amr id="written_nq10.1" order="1" speaker="Guide" />
    <amr id="written_nq10.2" order="2" speaker="Guide" />
    <amr id="written_nq10.3" order="3" speaker="Guide" />
    <amr id="written_nq10.4" order="4" speaker="Guide" />
    <amr id="written_nq10.5" order="5" speaker="Guide" />
    <amr id="written_nq10.6" order="6" speaker="Visitor" />
    <amr id="written_nq10.7" order="7" speaker="Guide" />
    <amr id="written_nq10.8" order="8" speaker="Guide" />
    <amr id="written_nq10.9" order="9" speaker="Guide" />
    <amr id="written_nq10.10" order="10" speaker="Guide" />
    <amr id="written_nq10.11" order="11" speaker="Guide" />
    <amr id="written_nq10.12" order="12" speaker="Guide" />
    <amr id="written_nq10.13" order="13" speaker="Visitor" />
    <amr id="written_nq10.14" order="14" speaker="Guide" />
    <amr id="written_nq10.15" order="15" speaker="Guide" />
    <amr id="written_nq10.16" order="16" speaker="Guide" />
    <amr id="written_nq10.17" order="17" speaker="Guide" />
    <amr id="written_nq10.18" order="18" speaker="Guide" />
    <amr id="written_nq10.19" order="19" speaker="Visitor" />
    <amr id="written_nq10.20" order="20" speaker="Guide" />
    <amr id="written_nq10.21" order="21" speaker="Guide" />
    <amr id="written_nq10.22" order="22" speaker="Guide" />
    <amr id="written_nq10.23" order="23" speaker="Guide" />
    <amr id="written_nq10.24" order="24" speaker="Visitor" />
    <amr id="written_nq10.25" order="25" speaker="Guide" />
    <amr id="written_nq10.26" order="26" speaker="Guide" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq10.1" variable="i" concept="i" />
        <mention id="written_nq10.2" variable="i" concept="i" />
        <mention id="written_nq10.10" variable="i" concept="i" />
        <mention id="written_nq10.12" variable="i" concept="i" />
        <mention id="written_nq10.14" variable="i2" concept="i" />
        <mention id="written_nq10.16" variable="i" concept="i" />
        <mention id="written_nq10.23" variable="i" concept="i" />
        <mention id="written_nq10.25" variable="i2" concept="i" />
        <mention id="written_nq10.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq10.1" variable="y" concept="you" />
        <mention id="written_nq10.1" variable="e" concept="everyone" />
        <implicitrole id="written_nq10.1" parentvariable="t" parentconcept="take-01" argument="ARG1" />
        <implicitrole id="written_nq10.1" parentvariable="k" parentconcept="keep-up-05" argument="ARG0" />
        <mention id="written_nq10.5" variable="y" concept="you" />
        <mention id="written_nq10.10" variable="y" concept="you" />
        <mention id="written_nq10.26" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq10.1" variable="c" concept="city" />
        <mention id="written_nq10.4" variable="e" concept="estate" />
        <mention id="written_nq10.6" variable="p" concept="place" />
        <mention id="written_nq10.7" variable="i" concept="it" />
        <mention id="written_nq10.11" variable="h" concept="house" />
        <mention id="written_nq10.13" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq10.2" variable="t" concept="tower" />
        <mention id="written_nq10.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq10.2" variable="b" concept="bishop" />
        <mention id="written_nq10.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq10.2" variable="c" concept="congregation" />
        <mention id="written_nq10.3" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq10.4" variable="p" concept="person" />
        <implicitrole id="written_nq10.4" parentvariable="s" parentconcept="sink-01" argument="ARG0" />
        <implicitrole id="written_nq10.4" parentvariable="r" parentconcept="reward-01" argument="ARG1" />
        <mention id="written_nq10.5" variable="h" concept="he" />
        <mention id="written_nq10.17" variable="p2" concept="person" />
        <mention id="written_nq10.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq10.4" variable="s" concept="sink-01" />
        <mention id="written_nq10.5" variable="v" concept="victory" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq10.7" variable="f" concept="foundation" />
        <mention id="written_nq10.8" variable="w2" concept="we" />
        <mention id="written_nq10.9" variable="w" concept="we" />
        <mention id="written_nq10.13" variable="y" concept="you" />
        <mention id="written_nq10.20" variable="w" concept="we" />
        <mention id="written_nq10.22" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq10.7" variable="p" concept="person" />
        <mention id="written_nq10.8" variable="h" concept="he" />
        <mention id="written_nq10.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq10.11" variable="p" concept="pile" />
        <implicitrole id="written_nq10.11" parentvariable="s2" parentconcept="stay-01" argument="ARG1" />
        <mention id="written_nq10.12" variable="t" concept="timber" />
        <mention id="written_nq10.14" variable="w" concept="wood" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq10.13" variable="i" concept="i" />
        <mention id="written_nq10.13" variable="p" concept="person" />
        <mention id="written_nq10.14" variable="y" concept="you" />
        <mention id="written_nq10.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq10.13" variable="j" concept="jack-up-01" />
        <mention id="written_nq10.14" variable="i" concept="it" />
        <mention id="written_nq10.15" variable="o" concept="operation" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq10.16" variable="m" concept="model" />
        <implicitrole id="written_nq10.16" parentvariable="t" parentconcept="talk-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq10.16" variable="c" concept="cellar" />
        <mention id="written_nq10.16" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq10.17" variable="p" concept="person" />
        <implicitrole id="written_nq10.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nq10.23" variable="p2" concept="person" />
        <mention id="written_nq10.24" variable="s" concept="she" />
        <mention id="written_nq10.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq10.17" variable="r" concept="room" />
        <implicitrole id="written_nq10.18" parentvariable="r" parentconcept="release-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq10.17" variable="p3" concept="person" />
        <mention id="written_nq10.19" variable="b" concept="baby" />
        <mention id="written_nq10.20" variable="c2" concept="child" />
        <mention id="written_nq10.21" variable="h2" concept="he" />
        <mention id="written_nq10.22" variable="b" concept="boy" />
        <mention id="written_nq10.23" variable="h3" concept="he" />
        <mention id="written_nq10.23" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq10.17" variable="s2" concept="steward" />
        <mention id="written_nq10.19" variable="s" concept="steward" />
        <mention id="written_nq10.20" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq10.21" variable="l" concept="lady" />
        <mention id="written_nq10.22" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
