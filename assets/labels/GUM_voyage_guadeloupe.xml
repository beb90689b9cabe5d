<document>
  <sentences docid="GUM_voyage_guadeloupe">
    <amr id="GUM_voyage_guadeloupe-1" order="1" />
    <amr id="GUM_voyage_guadeloupe-2" order="2" />
    <amr id="GUM_voyage_guadeloupe-3" order="3" />
    <amr id="GUM_voyage_guadeloupe-4" order="4" />
    <amr id="GUM_voyage_guadeloupe-5" order="5" />
    <amr id="GUM_voyage_guadeloupe-6" order="6" />
    <amr id="GUM_voyage_guadeloupe-7" order="7" />
    <amr id="GUM_voyage_guadeloupe-8" order="8" />
    <amr id="GUM_voyage_guadeloupe-9" order="9" />
    <amr id="GUM_voyage_guadeloupe-10" order="10" />
    <amr id="GUM_voyage_guadeloupe-11" order="11" />
    <amr id="GUM_voyage_guadeloupe-12" order="12" />
    <amr id="GUM_voyage_guadeloupe-13" order="13" />
    <amr id="GUM_voyage_guadeloupe-14" order="14" />
    <amr id="GUM_voyage_guadeloupe-15" order="15" />
    <amr id="GUM_voyage_guadeloupe-16" order="16" />
    <amr id="GUM_voyage_guadeloupe-17" order="17" />
    <amr id="GUM_voyage_guadeloupe-18" order="18" />
    <amr id="GUM_voyage_guadeloupe-19" order="19" />
    <amr id="GUM_voyage_guadeloupe-20" order="20" />
    <amr id="GUM_voyage_guadeloupe-21" order="21" />
    <amr id="GUM_voyage_guadeloupe-22" order="22" />
    <amr id="GUM_voyage_guadeloupe-23" order="23" />
    <amr id="GUM_voyage_guadeloupe-24" order="24" />
    <amr id="GUM_voyage_guadeloupe-25" order="25" />
    <amr id="GUM_voyage_guadeloupe-26" order="26" />
    <amr id="GUM_voyage_guadeloupe-27" order="27" />
    <amr id="GUM_voyage_guadeloupe-28" order="28" />
    <amr id="GUM_voyage_guadeloupe-29" order="29" />
    <amr id="GUM_voyage_guadeloupe-30" order="30" />
    <amr id="GUM_voyage_guadeloupe-31" order="31" />
    <amr id="GUM_voyage_guadeloupe-32" order="32" />
    <amr id="GUM_voyage_guadeloupe-33" order="33" />
    <amr id="GUM_voyage_guadeloupe-34" order="34" />
    <amr id="GUM_voyage_guadeloupe-35" order="35" />
    <amr id="GUM_voyage_guadeloupe-36" order="36" />
    <amr id="GUM_voyage_guadeloupe-37" order="37" />
    <amr id="GUM_voyage_guadeloupe-38" order="38" />
    <amr id="GUM_voyage_guadeloupe-39" order="39" />
    <amr id="GUM_voyage_guadeloupe-40" order="40" />
    <amr id="GUM_voyage_guadeloupe-41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_guadeloupe-1" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-2" variable="i2" concept="island" />
        <implicitrole id="GUM_voyage_guadeloupe-2" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_guadeloupe-3" variable="i" concept="it" />
        <mention id="GUM_voyage_guadeloupe-13" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-14" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-15" variable="i3" concept="island" />
        <mention id="GUM_voyage_guadeloupe-17" variable="i2" concept="island" />
        <mention id="GUM_voyage_guadeloupe-19" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-29" variable="i2" concept="island" />
        <mention id="GUM_voyage_guadeloupe-37" variable="i2" concept="island" />
        <implicitrole id="GUM_voyage_guadeloupe-37" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <implicitrole id="GUM_voyage_guadeloupe-38" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_guadeloupe-40" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_guadeloupe-2" variable="w2" concept="world-region" />
        <mention id="GUM_voyage_guadeloupe-40" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_guadeloupe-5" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-18" variable="i7" concept="island" />
        <mention id="GUM_voyage_guadeloupe-35" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_guadeloupe-6" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-12" variable="p" concept="person" />
        <mention id="GUM_voyage_guadeloupe-18" variable="i6" concept="island" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_guadeloupe-7" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-18" variable="i3" concept="island" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_guadeloupe-7" variable="m2" concept="mainland" />
        <mention id="GUM_voyage_guadeloupe-24" variable="m" concept="mainland" />
        <mention id="GUM_voyage_guadeloupe-30" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-39" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_guadeloupe-8" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-18" variable="i4" concept="island" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_guadeloupe-9" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-18" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_guadeloupe-10" variable="c" concept="city" />
        <mention id="GUM_voyage_guadeloupe-18" variable="i2" concept="island" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_guadeloupe-17" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-18" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_guadeloupe-19" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_guadeloupe-20" parentvariable="s" parentconcept="street-address-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_guadeloupe-22" variable="i" concept="include-01" />
        <mention id="GUM_voyage_guadeloupe-22" variable="f2" concept="formula" />
        <mention id="GUM_voyage_guadeloupe-22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_guadeloupe-22" variable="w" concept="windsurf" />
        <mention id="GUM_voyage_guadeloupe-22" variable="w2" concept="windsurf" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_guadeloupe-25" variable="i" concept="island" />
        <mention id="GUM_voyage_guadeloupe-26" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_guadeloupe-25" variable="s2" concept="sea" />
        <mention id="GUM_voyage_guadeloupe-26" variable="s2" concept="sea" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_guadeloupe-27" variable="n3" concept="nightclub" />
        <mention id="GUM_voyage_guadeloupe-27" variable="a" concept="and" />
        <mention id="GUM_voyage_guadeloupe-28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_guadeloupe-27" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_guadeloupe-27" parentvariable="l" parentconcept="local-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_guadeloupe-29" variable="c" concept="city" />
        <mention id="GUM_voyage_guadeloupe-30" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_guadeloupe-30" variable="m" concept="mall" />
        <mention id="GUM_voyage_guadeloupe-31" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_guadeloupe-31" variable="s" concept="slash" />
        <implicitrole id="GUM_voyage_guadeloupe-31" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_guadeloupe-32" variable="z" concept="zouk" />
        <mention id="GUM_voyage_guadeloupe-40" variable="m" concept="music" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_guadeloupe-33" variable="b" concept="building" />
        <mention id="GUM_voyage_guadeloupe-33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_guadeloupe-37" variable="r" concept="rum" />
        <mention id="GUM_voyage_guadeloupe-37" variable="r2" concept="rum" />
        <mention id="GUM_voyage_guadeloupe-38" variable="r" concept="rum" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_voyage_guadeloupe-37" variable="d" concept="distillery" />
        <implicitrole id="GUM_voyage_guadeloupe-37" parentvariable="t" parentconcept="tour-01" argument="ARG1" />
        <implicitrole id="GUM_voyage_guadeloupe-37" parentvariable="o2" parentconcept="open-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_voyage_guadeloupe-39" variable="b" concept="bus" />
        <mention id="GUM_voyage_guadeloupe-39" variable="t" concept="they" />
        <mention id="GUM_voyage_guadeloupe-40" variable="t" concept="thing" />
        <implicitrole id="GUM_voyage_guadeloupe-40" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
