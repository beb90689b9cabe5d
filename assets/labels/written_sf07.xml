<document>
  <sentences docid="written_sf07">
    <amr id="written_sf07.1" order="1" />
    <amr id="written_sf07.2" order="2" />
    <amr id="written_sf07.3" order="3" />
    <amr id="written_sf07.4" order="4" />
    <amr id="written_sf07.5" order="5" />
    <amr id="written_sf07.6" order="6" />
    <amr id="written_sf07.7" order="7" />
    <amr id="written_sf07.8" order="8" />
    <amr id="written_sf07.9" order="9" />
    <amr id="written_sf07.10" order="10" />
    <amr id="written_sf07.11" order="11" />
    <amr id="written_sf07.12" order="12" />
    <amr id="written_sf07.13" order="13" />
    <amr id="written_sf07.14" order="14" />
    <amr id="written_sf07.15" order="15" />
    <amr id="written_sf07.16" order="16" />
    <amr id="written_sf07.17" order="17" />
    <amr id="written_sf07.18" order="18" />
    <amr id="written_sf07.19" order="19" />
    <amr id="written_sf07.20" order="20" />
    <amr id="written_sf07.21" order="21" />
    <amr id="written_sf07.22" order="22" />
    <amr id="written_sf07.23" order="23" />
    <amr id="written_sf07.24" order="24" />
    <amr id="written_sf07.25" order="25" />
    <amr id="written_sf07.26" order="26" />
    <amr id="written_sf07.27" order="27" />
    <amr id="written_sf07.28" order="28" />
    <amr id="written_sf07.29" order="29" />
    <amr id="written_sf07.30" order="30" />
    <amr id="written_sf07.31" order="31" />
    <amr id="written_sf07.32" order="32" />
    <amr id="written_sf07.33" order="33" />
    <amr id="written_sf07.34" order="34" />
    <amr id="written_sf07.35" order="35" />
    <amr id="written_sf07.36" order="36" />
    <amr id="written_sf07.37" order="37" />
    <amr id="written_sf07.38" order="38" />
    <amr id="written_sf07.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf07.1" variable="i" concept="i" />
        <mention id="written_sf07.2" variable="i" concept="i" />
        <mention id="written_sf07.3" variable="i" concept="i" />
        <mention id="written_sf07.4" variable="e" concept="excellency" />
        <mention id="written_sf07.5" variable="y" concept="you" />
        <mention id="written_sf07.8" variable="y" concept="you" />
        <mention id="written_sf07.9" variable="i" concept="i" />
        <mention id="written_sf07.10" variable="i" concept="i" />
        <mention id="written_sf07.14" variable="i" concept="i" />
        <mention id="written_sf07.15" variable="i" concept="i" />
        <mention id="written_sf07.16" variable="i" concept="i" />
        <mention id="written_sf07.18" variable="i" concept="i" />
        <mention id="written_sf07.19" variable="e" concept="excellency" />
        <mention id="written_sf07.25" variable="i" concept="i" />
        <mention id="written_sf07.26" variable="i" concept="i" />
        <mention id="written_sf07.27" variable="i" concept="i" />
        <mention id="written_sf07.32" variable="i" concept="i" />
        <mention id="written_sf07.33" variable="i" concept="i" />
        <mention id="written_sf07.34" variable="i" concept="i" />
        <mention id="written_sf07.35" variable="i" concept="i" />
        <mention id="written_sf07.37" variable="y" concept="you" />
        <implicitrole id="written_sf07.37" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf07.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf07.1" variable="f" concept="fisherman" />
        <implicitrole id="written_sf07.2" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_sf07.3" variable="y" concept="you" />
        <implicitrole id="written_sf07.3" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf07.10" variable="h" concept="he" />
        <implicitrole id="written_sf07.10" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf07.15" variable="y" concept="you" />
        <implicitrole id="written_sf07.15" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf07.18" variable="h" concept="he" />
        <mention id="written_sf07.19" variable="i" concept="i" />
        <mention id="written_sf07.27" variable="h" concept="he" />
        <mention id="written_sf07.32" variable="m" concept="man" />
        <mention id="written_sf07.35" variable="p" concept="person" />
        <mention id="written_sf07.36" variable="h" concept="he" />
        <mention id="written_sf07.37" variable="h" concept="he" />
        <mention id="written_sf07.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf07.1" variable="s" concept="shadow" />
        <mention id="written_sf07.4" variable="i" concept="it" />
        <mention id="written_sf07.5" variable="i" concept="it" />
        <mention id="written_sf07.6" variable="i" concept="it" />
        <mention id="written_sf07.15" variable="i2" concept="it" />
        <mention id="written_sf07.32" variable="t2" concept="thing" />
        <mention id="written_sf07.36" variable="s" concept="shadow" />
        <mention id="written_sf07.37" variable="i" concept="it" />
        <mention id="written_sf07.38" variable="i2" concept="it" />
        <mention id="written_sf07.39" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf07.1" variable="a2" concept="ask-02" />
        <mention id="written_sf07.3" variable="a2" concept="application" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf07.1" variable="r" concept="register-02" />
        <mention id="written_sf07.10" variable="s" concept="step" />
        <mention id="written_sf07.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf07.2" variable="p" concept="person" />
        <mention id="written_sf07.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf07.6" variable="w" concept="work-01" />
        <mention id="written_sf07.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf07.7" variable="s" concept="shadow" />
        <mention id="written_sf07.16" variable="s" concept="shadow" />
        <mention id="written_sf07.17" variable="t" concept="they" />
        <mention id="written_sf07.20" variable="t" concept="they" />
        <mention id="written_sf07.21" variable="t" concept="they" />
        <mention id="written_sf07.22" variable="t" concept="they" />
        <mention id="written_sf07.23" variable="t" concept="they" />
        <mention id="written_sf07.24" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf07.8" variable="h2" concept="here" />
        <mention id="written_sf07.34" variable="c2" concept="colony" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf07.11" variable="t" concept="tax-01" />
        <implicitrole id="written_sf07.12" parentvariable="e" parentconcept="exempt-01" argument="ARG2" />
        <mention id="written_sf07.34" variable="t" concept="tax-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf07.12" variable="e" concept="exempt-01" />
        <mention id="written_sf07.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf07.17" variable="g" concept="go-02" />
        <implicitrole id="written_sf07.18" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_sf07.19" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf07.23" variable="n" concept="night" />
        <mention id="written_sf07.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf07.25" variable="t" concept="theory" />
        <mention id="written_sf07.25" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf07.26" variable="m" concept="ministry" />
        <mention id="written_sf07.31" variable="i" concept="i" />
        <implicitrole id="written_sf07.32" parentvariable="f" parentconcept="forward-01" argument="ARG2" />
        <implicitrole id="written_sf07.33" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf07.28" variable="m" concept="ministry" />
        <mention id="written_sf07.29" variable="t" concept="they" />
        <mention id="written_sf07.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sf07.29" variable="s" concept="say-01" />
        <implicitrole id="written_sf07.29" parentvariable="c2" parentconcept="create-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sf07.29" variable="s2" concept="say-01" />
        <mention id="written_sf07.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sf07.34" variable="c" concept="correspondence" />
        <implicitrole id="written_sf07.34" parentvariable="p2" parentconcept="pend-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
