<document>
  <sentences docid="GUM_voyage_cleveland">
    <amr id="GUM_voyage_cleveland-1" order="1" />
    <amr id="GUM_voyage_cleveland-2" order="2" />
    <amr id="GUM_voyage_cleveland-3" order="3" />
    <amr id="GUM_voyage_cleveland-4" order="4" />
    <amr id="GUM_voyage_cleveland-5" order="5" />
    <amr id="GUM_voyage_cleveland-6" order="6" />
    <amr id="GUM_voyage_cleveland-7" order="7" />
    <amr id="GUM_voyage_cleveland-8" order="8" />
    <amr id="GUM_voyage_cleveland-9" order="9" />
    <amr id="GUM_voyage_cleveland-10" order="10" />
    <amr id="GUM_voyage_cleveland-11" order="11" />
    <amr id="GUM_voyage_cleveland-12" order="12" />
    <amr id="GUM_voyage_cleveland-13" order="13" />
    <amr id="GUM_voyage_cleveland-14" order="14" />
    <amr id="GUM_voyage_cleveland-15" order="15" />
    <amr id="GUM_voyage_cleveland-16" order="16" />
    <amr id="GUM_voyage_cleveland-17" order="17" />
    <amr id="GUM_voyage_cleveland-18" order="18" />
    <amr id="GUM_voyage_cleveland-19" order="19" />
    <amr id="GUM_voyage_cleveland-20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_cleveland-1" variable="c2" concept="city" />
        <mention id="GUM_voyage_cleveland-7" variable="c" concept="city" />
        <mention id="GUM_voyage_cleveland-8" variable="c2" concept="city" />
        <mention id="GUM_voyage_cleveland-9" variable="c" concept="city" />
        <mention id="GUM_voyage_cleveland-10" variable="c" concept="city" />
        <mention id="GUM_voyage_cleveland-11" variable="c2" concept="city" />
        <mention id="GUM_voyage_cleveland-12" variable="c4" concept="city" />
        <mention id="GUM_voyage_cleveland-13" variable="c3" concept="city" />
        <implicitrole id="GUM_voyage_cleveland-13" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_voyage_cleveland-14" variable="c" concept="city" />
        <mention id="GUM_voyage_cleveland-15" variable="c3" concept="city" />
        <mention id="GUM_voyage_cleveland-17" variable="c" concept="city" />
        <mention id="GUM_voyage_cleveland-19" variable="c" concept="city" />
        <mention id="GUM_voyage_cleveland-19" variable="c2" concept="city-district" />
        <mention id="GUM_voyage_cleveland-20" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_cleveland-1" variable="l" concept="lake" />
        <mention id="GUM_voyage_cleveland-13" variable="l" concept="lake" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_cleveland-1" variable="c4" concept="country" />
        <mention id="GUM_voyage_cleveland-3" variable="c3" concept="country" />
        <mention id="GUM_voyage_cleveland-4" variable="c" concept="country" />
        <mention id="GUM_voyage_cleveland-5" variable="n2" concept="nation" />
        <mention id="GUM_voyage_cleveland-8" variable="c4" concept="country" />
        <mention id="GUM_voyage_cleveland-9" variable="c3" concept="country" />
        <mention id="GUM_voyage_cleveland-10" variable="c3" concept="country" />
        <mention id="GUM_voyage_cleveland-15" variable="c4" concept="country" />
        <mention id="GUM_voyage_cleveland-19" variable="c4" concept="country" />
        <mention id="GUM_voyage_cleveland-19" variable="n8" concept="nation" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_cleveland-1" variable="s2" concept="state" />
        <mention id="GUM_voyage_cleveland-2" variable="s" concept="state" />
        <mention id="GUM_voyage_cleveland-8" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_cleveland-2" variable="n" concept="northeast" />
        <mention id="GUM_voyage_cleveland-4" variable="a" concept="area" />
        <mention id="GUM_voyage_cleveland-5" variable="r2" concept="region" />
        <implicitrole id="GUM_voyage_cleveland-5" parentvariable="r3" parentconcept="reside-01" argument="ARG1" />
        <mention id="GUM_voyage_cleveland-8" variable="n2" concept="northeast" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_cleveland-11" variable="p" concept="process-02" />
        <mention id="GUM_voyage_cleveland-12" variable="c3" concept="comeback-01" />
        <mention id="GUM_voyage_cleveland-20" variable="c4" concept="comeback-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_cleveland-11" variable="c4" concept="core" />
        <mention id="GUM_voyage_cleveland-13" variable="d" concept="downtown" />
        <mention id="GUM_voyage_cleveland-20" variable="a3" concept="area" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_cleveland-13" variable="s4" concept="side" />
        <mention id="GUM_voyage_cleveland-13" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_cleveland-16" variable="o" concept="organization" />
        <mention id="GUM_voyage_cleveland-20" variable="o" concept="organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
