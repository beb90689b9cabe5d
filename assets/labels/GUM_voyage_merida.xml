<document>
  <sentences docid="GUM_voyage_merida">
    <amr id="GUM_voyage_merida-1" order="1" />
    <amr id="GUM_voyage_merida-2" order="2" />
    <amr id="GUM_voyage_merida-3" order="3" />
    <amr id="GUM_voyage_merida-4" order="4" />
    <amr id="GUM_voyage_merida-5" order="5" />
    <amr id="GUM_voyage_merida-6" order="6" />
    <amr id="GUM_voyage_merida-7" order="7" />
    <amr id="GUM_voyage_merida-8" order="8" />
    <amr id="GUM_voyage_merida-9" order="9" />
    <amr id="GUM_voyage_merida-10" order="10" />
    <amr id="GUM_voyage_merida-11" order="11" />
    <amr id="GUM_voyage_merida-12" order="12" />
    <amr id="GUM_voyage_merida-13" order="13" />
    <amr id="GUM_voyage_merida-14" order="14" />
    <amr id="GUM_voyage_merida-15" order="15" />
    <amr id="GUM_voyage_merida-16" order="16" />
    <amr id="GUM_voyage_merida-17" order="17" />
    <amr id="GUM_voyage_merida-18" order="18" />
    <amr id="GUM_voyage_merida-19" order="19" />
    <amr id="GUM_voyage_merida-20" order="20" />
    <amr id="GUM_voyage_merida-21" order="21" />
    <amr id="GUM_voyage_merida-22" order="22" />
    <amr id="GUM_voyage_merida-23" order="23" />
    <amr id="GUM_voyage_merida-24" order="24" />
    <amr id="GUM_voyage_merida-25" order="25" />
    <amr id="GUM_voyage_merida-26" order="26" />
    <amr id="GUM_voyage_merida-27" order="27" />
    <amr id="GUM_voyage_merida-28" order="28" />
    <amr id="GUM_voyage_merida-29" order="29" />
    <amr id="GUM_voyage_merida-30" order="30" />
    <amr id="GUM_voyage_merida-31" order="31" />
    <amr id="GUM_voyage_merida-32" order="32" />
    <amr id="GUM_voyage_merida-33" order="33" />
    <amr id="GUM_voyage_merida-34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_merida-1" variable="p" concept="person" />
        <mention id="GUM_voyage_merida-2" variable="c" concept="city" />
        <mention id="GUM_voyage_merida-3" variable="i" concept="it" />
        <mention id="GUM_voyage_merida-7" variable="c2" concept="city" />
        <mention id="GUM_voyage_merida-8" variable="c" concept="city" />
        <mention id="GUM_voyage_merida-11" variable="c" concept="city" />
        <mention id="GUM_voyage_merida-13" variable="c3" concept="city" />
        <mention id="GUM_voyage_merida-15" variable="t" concept="town" />
        <mention id="GUM_voyage_merida-16" variable="c" concept="city" />
        <mention id="GUM_voyage_merida-17" variable="c" concept="city" />
        <mention id="GUM_voyage_merida-19" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_merida-19" parentvariable="d2" parentconcept="develop-01" argument="ARG1" />
        <mention id="GUM_voyage_merida-20" variable="c2" concept="city" />
        <mention id="GUM_voyage_merida-24" variable="c2" concept="city" />
        <mention id="GUM_voyage_merida-26" variable="c3" concept="city" />
        <mention id="GUM_voyage_merida-29" variable="c" concept="city" />
        <mention id="GUM_voyage_merida-30" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_merida-30" parentvariable="s" parentconcept="surround-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_merida-2" variable="s" concept="state" />
        <mention id="GUM_voyage_merida-16" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_merida-4" variable="b" concept="building" />
        <mention id="GUM_voyage_merida-5" variable="c" concept="cathedral" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_merida-5" variable="s" concept="square" />
        <mention id="GUM_voyage_merida-5" variable="p" concept="plaza" />
        <mention id="GUM_voyage_merida-10" variable="p" concept="plaza" />
        <mention id="GUM_voyage_merida-14" variable="s4" concept="square" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_merida-13" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_merida-15" variable="e" concept="ethnic-group" />
        <mention id="GUM_voyage_merida-27" variable="e2" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_merida-13" variable="c" concept="conquistador" />
        <mention id="GUM_voyage_merida-14" variable="c" concept="conquistador" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_merida-13" variable="c2" concept="country" />
        <mention id="GUM_voyage_merida-15" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_merida-15" variable="p2" concept="part" />
        <mention id="GUM_voyage_merida-18" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_merida-16" variable="b" concept="boom-02" />
        <mention id="GUM_voyage_merida-19" variable="b" concept="boom-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_merida-16" variable="p" concept="plant" />
        <mention id="GUM_voyage_merida-19" variable="s" concept="sisal" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_merida-18" variable="r" concept="road" />
        <mention id="GUM_voyage_merida-33" variable="r" concept="road" />
        <mention id="GUM_voyage_merida-33" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_merida-22" variable="p" concept="person" />
        <mention id="GUM_voyage_merida-23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_merida-24" variable="d2" concept="date-entity" />
        <mention id="GUM_voyage_merida-24" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_merida-24" variable="p" concept="person" />
        <mention id="GUM_voyage_merida-25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_merida-26" variable="a" concept="array" />
        <implicitrole id="GUM_voyage_merida-26" parentvariable="t" parentconcept="trip-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_merida-26" variable="s" concept="site" />
        <mention id="GUM_voyage_merida-27" variable="s" concept="site" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_merida-28" variable="i" concept="information" />
        <mention id="GUM_voyage_merida-28" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_merida-29" variable="o" concept="office" />
        <mention id="GUM_voyage_merida-30" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_merida-33" variable="m" concept="market" />
        <mention id="GUM_voyage_merida-33" variable="o" concept="organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
