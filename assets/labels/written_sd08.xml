<document>
  <sentences docid="written_sd08">
    <amr id="written_sd08.1" order="1" />
    <amr id="written_sd08.2" order="2" />
    <amr id="written_sd08.3" order="3" />
    <amr id="written_sd08.4" order="4" />
    <amr id="written_sd08.5" order="5" />
    <amr id="written_sd08.6" order="6" />
    <amr id="written_sd08.7" order="7" />
    <amr id="written_sd08.8" order="8" />
    <amr id="written_sd08.9" order="9" />
    <amr id="written_sd08.10" order="10" />
    <amr id="written_sd08.11" order="11" />
    <amr id="written_sd08.12" order="12" />
    <amr id="written_sd08.13" order="13" />
    <amr id="written_sd08.14" order="14" />
    <amr id="written_sd08.15" order="15" />
    <amr id="written_sd08.16" order="16" />
    <amr id="written_sd08.17" order="17" />
    <amr id="written_sd08.18" order="18" />
    <amr id="written_sd08.19" order="19" />
    <amr id="written_sd08.20" order="20" />
    <amr id="written_sd08.21" order="21" />
    <amr id="written_sd08.22" order="22" />
    <amr id="written_sd08.23" order="23" />
    <amr id="written_sd08.24" order="24" />
    <amr id="written_sd08.25" order="25" />
    <amr id="written_sd08.26" order="26" />
    <amr id="written_sd08.27" order="27" />
    <amr id="written_sd08.28" order="28" />
    <amr id="written_sd08.29" order="29" />
    <amr id="written_sd08.30" order="30" />
    <amr id="written_sd08.31" order="31" />
    <amr id="written_sd08.32" order="32" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd08.1" variable="m" concept="manuscript" />
        <mention id="written_sd08.5" variable="i" concept="it" />
        <mention id="written_sd08.6" variable="i" concept="it" />
        <mention id="written_sd08.7" variable="i" concept="it" />
        <mention id="written_sd08.9" variable="i" concept="it" />
        <implicitrole id="written_sd08.12" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_sd08.27" variable="t" concept="thing" />
        <mention id="written_sd08.29" variable="o" concept="one" />
        <mention id="written_sd08.30" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd08.1" variable="l" concept="library" />
        <mention id="written_sd08.6" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd08.2" variable="r" concept="room" />
        <implicitrole id="written_sd08.11" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sd08.13" variable="r" concept="room" />
        <mention id="written_sd08.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd08.2" variable="p" concept="person" />
        <mention id="written_sd08.5" variable="s2" concept="she" />
        <mention id="written_sd08.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd08.2" variable="i" concept="i" />
        <mention id="written_sd08.3" variable="i" concept="i" />
        <mention id="written_sd08.4" variable="i" concept="i" />
        <mention id="written_sd08.13" variable="i" concept="i" />
        <mention id="written_sd08.16" variable="i" concept="i" />
        <mention id="written_sd08.17" variable="i" concept="i" />
        <mention id="written_sd08.19" variable="i" concept="i" />
        <mention id="written_sd08.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd08.2" variable="p2" concept="person" />
        <mention id="written_sd08.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd08.8" variable="p" concept="person" />
        <mention id="written_sd08.9" variable="h" concept="he" />
        <mention id="written_sd08.15" variable="p2" concept="priest" />
        <mention id="written_sd08.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd08.10" variable="o" concept="other" />
        <mention id="written_sd08.11" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd08.11" variable="p" concept="person" />
        <mention id="written_sd08.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd08.11" variable="g" concept="girl" />
        <mention id="written_sd08.17" variable="g" concept="girl" />
        <mention id="written_sd08.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd08.11" variable="c" concept="country" />
        <mention id="written_sd08.17" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd08.14" variable="w" concept="window" />
        <mention id="written_sd08.19" variable="w" concept="window" />
        <mention id="written_sd08.23" variable="i" concept="it" />
        <implicitrole id="written_sd08.24" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sd08.19" variable="o" concept="open-01" />
        <mention id="written_sd08.20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sd08.26" variable="t2" concept="thief" />
        <mention id="written_sd08.26" variable="p" concept="porter" />
        <mention id="written_sd08.27" variable="h" concept="he" />
        <mention id="written_sd08.28" variable="h" concept="he" />
        <mention id="written_sd08.29" variable="i" concept="i" />
        <mention id="written_sd08.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sd08.26" variable="g" concept="gas" />
        <implicitrole id="written_sd08.32" parentvariable="l" parentconcept="leak-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sd08.27" variable="g" concept="grab-01" />
        <mention id="written_sd08.29" variable="p" concept="pick-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
