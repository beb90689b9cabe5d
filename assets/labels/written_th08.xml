<document>
  <sentences docid="written_th08">
    <amr id="written_th08.1" order="1" />
    <amr id="written_th08.2" order="2" />
    <amr id="written_th08.3" order="3" />
    <amr id="written_th08.4" order="4" />
    <amr id="written_th08.5" order="5" />
    <amr id="written_th08.6" order="6" />
    <amr id="written_th08.7" order="7" />
    <amr id="written_th08.8" order="8" />
    <amr id="written_th08.9" order="9" />
    <amr id="written_th08.10" order="10" />
    <amr id="written_th08.11" order="11" />
    <amr id="written_th08.12" order="12" />
    <amr id="written_th08.13" order="13" />
    <amr id="written_th08.14" order="14" />
    <amr id="written_th08.15" order="15" />
    <amr id="written_th08.16" order="16" />
    <amr id="written_th08.17" order="17" />
    <amr id="written_th08.18" order="18" />
    <amr id="written_th08.19" order="19" />
    <amr id="written_th08.20" order="20" />
    <amr id="written_th08.21" order="21" />
    <amr id="written_th08.22" order="22" />
    <amr id="written_th08.23" order="23" />
    <amr id="written_th08.24" order="24" />
    <amr id="written_th08.25" order="25" />
    <amr id="written_th08.26" order="26" />
    <amr id="written_th08.27" order="27" />
    <amr id="written_th08.28" order="28" />
    <amr id="written_th08.29" order="29" />
    <amr id="written_th08.30" order="30" />
    <amr id="written_th08.31" order="31" />
    <amr id="written_th08.32" order="32" />
    <amr id="written_th08.33" order="33" />
    <amr id="written_th08.34" order="34" />
    <amr id="written_th08.35" order="35" />
    <amr id="written_th08.36" order="36" />
    <amr id="written_th08.37" order="37" />
    <amr id="written_th08.38" order="38" />
    <amr id="written_th08.39" order="39" />
    <amr id="written_th08.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th08.1" variable="p" concept="person" />
        <mention id="written_th08.3" variable="s" concept="she" />
        <mention id="written_th08.4" variable="s2" concept="she" />
        <mention id="written_th08.5" variable="s2" concept="she" />
        <mention id="written_th08.14" variable="p" concept="person" />
        <mention id="written_th08.15" variable="s2" concept="she" />
        <mention id="written_th08.19" variable="y" concept="you" />
        <implicitrole id="written_th08.20" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_th08.21" variable="y" concept="you" />
        <mention id="written_th08.22" variable="i" concept="i" />
        <mention id="written_th08.25" variable="p" concept="person" />
        <mention id="written_th08.26" variable="s" concept="she" />
        <mention id="written_th08.27" variable="s2" concept="she" />
        <mention id="written_th08.29" variable="p2" concept="person" />
        <mention id="written_th08.32" variable="p" concept="partner" />
        <implicitrole id="written_th08.35" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <mention id="written_th08.36" variable="s" concept="she" />
        <mention id="written_th08.36" variable="p" concept="person" />
        <mention id="written_th08.38" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th08.1" variable="i" concept="i" />
        <mention id="written_th08.3" variable="i2" concept="i" />
        <mention id="written_th08.7" variable="i" concept="i" />
        <mention id="written_th08.14" variable="i" concept="i" />
        <mention id="written_th08.25" variable="i" concept="i" />
        <mention id="written_th08.29" variable="i" concept="i" />
        <mention id="written_th08.35" variable="i" concept="i" />
        <mention id="written_th08.36" variable="i" concept="i" />
        <mention id="written_th08.37" variable="i" concept="i" />
        <mention id="written_th08.38" variable="i" concept="i" />
        <mention id="written_th08.39" variable="i" concept="i" />
        <implicitrole id="written_th08.39" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_th08.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th08.1" variable="m2" concept="machine" />
        <mention id="written_th08.3" variable="l" concept="lump" />
        <mention id="written_th08.4" variable="i" concept="it" />
        <mention id="written_th08.5" variable="i" concept="it" />
        <mention id="written_th08.15" variable="m" concept="machine" />
        <mention id="written_th08.35" variable="o" concept="one" />
        <mention id="written_th08.39" variable="r" concept="relic" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th08.1" variable="w" concept="we" />
        <mention id="written_th08.8" variable="w" concept="we" />
        <mention id="written_th08.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th08.1" variable="c" concept="city" />
        <mention id="written_th08.12" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th08.4" variable="p" concept="person" />
        <mention id="written_th08.6" variable="h" concept="he" />
        <mention id="written_th08.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th08.8" variable="c" concept="city" />
        <mention id="written_th08.16" variable="p2" concept="port" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th08.10" variable="r" concept="refugee" />
        <mention id="written_th08.11" variable="t" concept="they" />
        <mention id="written_th08.12" variable="t" concept="they" />
        <mention id="written_th08.13" variable="t" concept="they" />
        <implicitrole id="written_th08.14" parentvariable="t2" parentconcept="talk-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th08.15" variable="m2" concept="make-01" />
        <mention id="written_th08.19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th08.17" variable="p" concept="person" />
        <mention id="written_th08.18" variable="s" concept="she" />
        <mention id="written_th08.20" variable="m" concept="madame" />
        <mention id="written_th08.20" variable="p" concept="person" />
        <mention id="written_th08.21" variable="i" concept="i" />
        <mention id="written_th08.23" variable="l" concept="lady" />
        <mention id="written_th08.24" variable="s2" concept="she" />
        <mention id="written_th08.25" variable="s" concept="she" />
        <mention id="written_th08.29" variable="p" concept="person" />
        <mention id="written_th08.30" variable="s2" concept="she" />
        <mention id="written_th08.32" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th08.17" variable="b" concept="box" />
        <mention id="written_th08.26" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th08.21" variable="l" concept="laundry" />
        <implicitrole id="written_th08.22" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th08.24" variable="r" concept="ring" />
        <implicitrole id="written_th08.24" parentvariable="g" parentconcept="go-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th08.27" variable="w" concept="want-01" />
        <mention id="written_th08.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th08.27" variable="b" concept="business" />
        <mention id="written_th08.31" variable="f" concept="facility" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th08.32" variable="c" concept="customer" />
        <implicitrole id="written_th08.32" parentvariable="r" parentconcept="rude-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th08.35" variable="o3" concept="oil-01" />
        <mention id="written_th08.36" variable="d" concept="do-02" />
        <mention id="written_th08.38" variable="d" concept="do-02" />
        <mention id="written_th08.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th08.39" variable="m" concept="museum" />
        <mention id="written_th08.40" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
