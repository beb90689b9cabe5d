<document>
  <sentences docid="written_td07">
    <amr id="written_td07.1" order="1" />
    <amr id="written_td07.2" order="2" />
    <amr id="written_td07.3" order="3" />
    <amr id="written_td07.4" order="4" />
    <amr id="written_td07.5" order="5" />
    <amr id="written_td07.6" order="6" />
    <amr id="written_td07.7" order="7" />
    <amr id="written_td07.8" order="8" />
    <amr id="written_td07.9" order="9" />
    <amr id="written_td07.10" order="10" />
    <amr id="written_td07.11" order="11" />
    <amr id="written_td07.12" order="12" />
    <amr id="written_td07.13" order="13" />
    <amr id="written_td07.14" order="14" />
    <amr id="written_td07.15" order="15" />
    <amr id="written_td07.16" order="16" />
    <amr id="written_td07.17" order="17" />
    <amr id="written_td07.18" order="18" />
    <amr id="written_td07.19" order="19" />
    <amr id="written_td07.20" order="20" />
    <amr id="written_td07.21" order="21" />
    <amr id="written_td07.22" order="22" />
    <amr id="written_td07.23" order="23" />
    <amr id="written_td07.24" order="24" />
    <amr id="written_td07.25" order="25" />
    <amr id="written_td07.26" order="26" />
    <amr id="written_td07.27" order="27" />
    <amr id="written_td07.28" order="28" />
    <amr id="written_td07.29" order="29" />
    <amr id="written_td07.30" order="30" />
    <amr id="written_td07.31" order="31" />
    <amr id="written_td07.32" order="32" />
    <amr id="written_td07.33" order="33" />
    <amr id="written_td07.34" order="34" />
    <amr id="written_td07.35" order="35" />
    <amr id="written_td07.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td07.1" variable="p2" concept="person" />
        <mention id="written_td07.2" variable="h" concept="he" />
        <mention id="written_td07.3" variable="h3" concept="he" />
        <mention id="written_td07.4" variable="h2" concept="he" />
        <mention id="written_td07.11" variable="f" concept="family" />
        <implicitrole id="written_td07.11" parentvariable="d" parentconcept="drop-05" argument="ARG1" />
        <mention id="written_td07.12" variable="h" concept="he" />
        <implicitrole id="written_td07.16" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_td07.17" variable="h" concept="he" />
        <mention id="written_td07.24" variable="p2" concept="poet" />
        <mention id="written_td07.33" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td07.1" variable="c" concept="city" />
        <implicitrole id="written_td07.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_td07.27" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td07.2" variable="o" concept="owe-01" />
        <mention id="written_td07.35" variable="d2" concept="debt" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td07.2" variable="m2" concept="money" />
        <mention id="written_td07.36" variable="a" concept="amount" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_td07.2" parentvariable="o" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_td07.35" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td07.3" variable="c" concept="committee" />
        <implicitrole id="written_td07.6" parentvariable="s" parentconcept="show-01" argument="ARG2" />
        <implicitrole id="written_td07.7" parentvariable="s" parentconcept="show-01" argument="ARG2" />
        <mention id="written_td07.8" variable="c" concept="committee" />
        <implicitrole id="written_td07.9" parentvariable="s3" parentconcept="send-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td07.3" variable="t" concept="tablet" />
        <mention id="written_td07.23" variable="t" concept="tablet" />
        <implicitrole id="written_td07.24" parentvariable="u" parentconcept="unveil-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td07.3" variable="b" concept="bear-02" />
        <mention id="written_td07.6" variable="e" concept="event" />
        <mention id="written_td07.12" variable="c" concept="come-01" />
        <mention id="written_td07.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td07.4" variable="p" concept="person" />
        <mention id="written_td07.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td07.5" variable="p" concept="publican" />
        <mention id="written_td07.18" variable="p" concept="party" />
        <mention id="written_td07.20" variable="p" concept="person" />
        <mention id="written_td07.32" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td07.5" variable="p2" concept="person" />
        <mention id="written_td07.6" variable="f" concept="former" />
        <mention id="written_td07.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td07.5" variable="p3" concept="person" />
        <mention id="written_td07.7" variable="l" concept="latter" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td07.5" variable="o" concept="organization" />
        <mention id="written_td07.17" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td07.9" variable="m" concept="midwife" />
        <mention id="written_td07.10" variable="s" concept="she" />
        <mention id="written_td07.11" variable="i2" concept="i" />
        <implicitrole id="written_td07.12" parentvariable="a" parentconcept="accuse-01" argument="ARG1" />
        <mention id="written_td07.14" variable="s2" concept="she" />
        <mention id="written_td07.15" variable="s2" concept="she" />
        <implicitrole id="written_td07.18" parentvariable="t" parentconcept="testify-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td07.9" variable="d" concept="deputation" />
        <mention id="written_td07.10" variable="g" concept="gentleman" />
        <mention id="written_td07.12" variable="w2" concept="we" />
        <mention id="written_td07.13" variable="y" concept="you" />
        <mention id="written_td07.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td07.12" variable="k" concept="know-01" />
        <mention id="written_td07.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td07.15" variable="c" concept="cart" />
        <mention id="written_td07.21" variable="v" concept="vehicle" />
        <mention id="written_td07.22" variable="i" concept="it" />
        <implicitrole id="written_td07.22" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
        <mention id="written_td07.27" variable="b" concept="birthplace" />
        <mention id="written_td07.28" variable="i2" concept="it" />
        <mention id="written_td07.29" variable="i" concept="it" />
        <mention id="written_td07.31" variable="m" concept="monument" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td07.17" variable="h2" concept="horse" />
        <mention id="written_td07.25" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td07.18" variable="e" concept="establishment" />
        <mention id="written_td07.32" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_td07.21" variable="p" concept="person" />
        <mention id="written_td07.34" variable="c2" concept="curate" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_td07.22" variable="p2" concept="person" />
        <mention id="written_td07.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_td07.24" variable="p" concept="professor" />
        <mention id="written_td07.25" variable="h4" concept="he" />
        <mention id="written_td07.26" variable="o" concept="orator" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_td07.24" variable="s" concept="speak-01" />
        <mention id="written_td07.25" variable="a" concept="address-03" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_td07.25" variable="h" concept="horse" />
        <mention id="written_td07.26" variable="i" concept="it" />
        <implicitrole id="written_td07.26" parentvariable="o2" parentconcept="outdistance-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_td07.27" variable="p" concept="person" />
        <mention id="written_td07.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_td07.28" variable="p2" concept="postmistress" />
        <implicitrole id="written_td07.28" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_td07.29" variable="y" concept="you" />
        <mention id="written_td07.30" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_td07.33" variable="b" concept="buy-01" />
        <mention id="written_td07.34" variable="p" concept="purchase-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_td07.33" variable="b2" concept="book" />
        <mention id="written_td07.34" variable="i" concept="it" />
        <implicitrole id="written_td07.34" parentvariable="p" parentconcept="purchase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_td07.35" variable="p" concept="person" />
        <mention id="written_td07.36" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
