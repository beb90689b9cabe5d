<document>
  <sentences docid="written_td05">
    <amr id="written_td05.1" order="1" />
    <amr id="written_td05.2" order="2" />
    <amr id="written_td05.3" order="3" />
    <amr id="written_td05.4" order="4" />
    <amr id="written_td05.5" order="5" />
    <amr id="written_td05.6" order="6" />
    <amr id="written_td05.7" order="7" />
    <amr id="written_td05.8" order="8" />
    <amr id="written_td05.9" order="9" />
    <amr id="written_td05.10" order="10" />
    <amr id="written_td05.11" order="11" />
    <amr id="written_td05.12" order="12" />
    <amr id="written_td05.13" order="13" />
    <amr id="written_td05.14" order="14" />
    <amr id="written_td05.15" order="15" />
    <amr id="written_td05.16" order="16" />
    <amr id="written_td05.17" order="17" />
    <amr id="written_td05.18" order="18" />
    <amr id="written_td05.19" order="19" />
    <amr id="written_td05.20" order="20" />
    <amr id="written_td05.21" order="21" />
    <amr id="written_td05.22" order="22" />
    <amr id="written_td05.23" order="23" />
    <amr id="written_td05.24" order="24" />
    <amr id="written_td05.25" order="25" />
    <amr id="written_td05.26" order="26" />
    <amr id="written_td05.27" order="27" />
    <amr id="written_td05.28" order="28" />
    <amr id="written_td05.29" order="29" />
    <amr id="written_td05.30" order="30" />
    <amr id="written_td05.31" order="31" />
    <amr id="written_td05.32" order="32" />
    <amr id="written_td05.33" order="33" />
    <amr id="written_td05.34" order="34" />
    <amr id="written_td05.35" order="35" />
    <amr id="written_td05.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td05.1" variable="b" concept="barber" />
        <mention id="written_td05.4" variable="e" concept="each" />
        <implicitrole id="written_td05.6" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_td05.7" variable="m" concept="man" />
        <implicitrole id="written_td05.8" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <mention id="written_td05.9" variable="t" concept="they" />
        <implicitrole id="written_td05.10" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_td05.13" variable="t" concept="they" />
        <mention id="written_td05.19" variable="e" concept="either" />
        <mention id="written_td05.21" variable="t3" concept="they" />
        <implicitrole id="written_td05.25" parentvariable="s" parentconcept="struggle-01" argument="ARG0" />
        <mention id="written_td05.25" variable="e" concept="each" />
        <mention id="written_td05.26" variable="t" concept="they" />
        <mention id="written_td05.28" variable="t" concept="they" />
        <mention id="written_td05.29" variable="t2" concept="they" />
        <implicitrole id="written_td05.29" parentvariable="e" parentconcept="effort-01" argument="ARG0" />
        <mention id="written_td05.31" variable="a2" concept="artist" />
        <implicitrole id="written_td05.31" parentvariable="b" parentconcept="beg-01" argument="ARG1" />
        <implicitrole id="written_td05.35" parentvariable="n" parentconcept="negotiate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td05.1" variable="c" concept="city" />
        <implicitrole id="written_td05.5" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <implicitrole id="written_td05.28" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <mention id="written_td05.30" variable="p" concept="place" />
        <implicitrole id="written_td05.31" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td05.2" variable="p" concept="person" />
        <mention id="written_td05.10" variable="m" concept="monarchist" />
        <mention id="written_td05.15" variable="p" concept="person" />
        <mention id="written_td05.16" variable="h" concept="he" />
        <mention id="written_td05.17" variable="h" concept="he" />
        <mention id="written_td05.18" variable="h" concept="he" />
        <mention id="written_td05.20" variable="h" concept="he" />
        <mention id="written_td05.21" variable="p" concept="person" />
        <mention id="written_td05.22" variable="h" concept="he" />
        <mention id="written_td05.32" variable="p" concept="person" />
        <mention id="written_td05.33" variable="h" concept="he" />
        <mention id="written_td05.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td05.2" variable="s" concept="shop" />
        <mention id="written_td05.16" variable="s2" concept="shop" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td05.2" variable="s2" concept="side" />
        <mention id="written_td05.24" variable="s2" concept="side" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td05.2" variable="s3" concept="square" />
        <mention id="written_td05.6" variable="s" concept="square" />
        <mention id="written_td05.17" variable="s" concept="square" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td05.3" variable="p" concept="person" />
        <mention id="written_td05.10" variable="p" concept="person" />
        <mention id="written_td05.11" variable="p" concept="person" />
        <implicitrole id="written_td05.16" parentvariable="b" parentconcept="betray-01" argument="ARG0" />
        <mention id="written_td05.18" variable="y" concept="you" />
        <mention id="written_td05.20" variable="p" concept="person" />
        <mention id="written_td05.23" variable="p" concept="person" />
        <mention id="written_td05.32" variable="h" concept="he" />
        <mention id="written_td05.33" variable="i" concept="i" />
        <mention id="written_td05.34" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td05.5" variable="a" concept="and" />
        <mention id="written_td05.6" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td05.7" variable="o" concept="operate-01" />
        <mention id="written_td05.19" variable="c" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td05.7" variable="a" concept="and" />
        <mention id="written_td05.8" variable="t" concept="truce" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td05.8" variable="p" concept="person" />
        <mention id="written_td05.10" variable="s" concept="stranger" />
        <mention id="written_td05.11" variable="h" concept="he" />
        <mention id="written_td05.12" variable="h" concept="he" />
        <implicitrole id="written_td05.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_td05.36" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td05.12" variable="r" concept="reason-01" />
        <mention id="written_td05.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td05.14" variable="b" concept="barber" />
        <mention id="written_td05.14" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td05.25" variable="s" concept="struggle-01" />
        <implicitrole id="written_td05.32" parentvariable="s2" parentconcept="stop-01" argument="ARG1" />
        <mention id="written_td05.36" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td05.30" variable="b2" concept="beard" />
        <mention id="written_td05.30" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
