<document>
  <sentences docid="written_nn03">
    <amr id="written_nn03.1" order="1" />
    <amr id="written_nn03.2" order="2" />
    <amr id="written_nn03.3" order="3" />
    <amr id="written_nn03.4" order="4" />
    <amr id="written_nn03.5" order="5" />
    <amr id="written_nn03.6" order="6" />
    <amr id="written_nn03.7" order="7" />
    <amr id="written_nn03.8" order="8" />
    <amr id="written_nn03.9" order="9" />
    <amr id="written_nn03.10" order="10" />
    <amr id="written_nn03.11" order="11" />
    <amr id="written_nn03.12" order="12" />
    <amr id="written_nn03.13" order="13" />
    <amr id="written_nn03.14" order="14" />
    <amr id="written_nn03.15" order="15" />
    <amr id="written_nn03.16" order="16" />
    <amr id="written_nn03.17" order="17" />
    <amr id="written_nn03.18" order="18" />
    <amr id="written_nn03.19" order="19" />
    <amr id="written_nn03.20" order="20" />
    <amr id="written_nn03.21" order="21" />
    <amr id="written_nn03.22" order="22" />
    <amr id="written_nn03.23" order="23" />
    <amr id="written_nn03.24" order="24" />
    <amr id="written_nn03.25" order="25" />
    <amr id="written_nn03.26" order="26" />
    <amr id="written_nn03.27" order="27" />
    <amr id="written_nn03.28" order="28" />
    <amr id="written_nn03.29" order="29" />
    <amr id="written_nn03.30" order="30" />
    <amr id="written_nn03.31" order="31" />
    <amr id="written_nn03.32" order="32" />
    <amr id="written_nn03.33" order="33" />
    <amr id="written_nn03.34" order="34" />
    <amr id="written_nn03.35" order="35" />
    <amr id="written_nn03.36" order="36" />
    <amr id="written_nn03.37" order="37" />
    <amr id="written_nn03.38" order="38" />
    <amr id="written_nn03.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn03.1" variable="i" concept="i" />
        <mention id="written_nn03.3" variable="i" concept="i" />
        <mention id="written_nn03.5" variable="i" concept="i" />
        <mention id="written_nn03.8" variable="i" concept="i" />
        <mention id="written_nn03.9" variable="i" concept="i" />
        <mention id="written_nn03.12" variable="i2" concept="i" />
        <mention id="written_nn03.27" variable="i" concept="i" />
        <mention id="written_nn03.28" variable="i" concept="i" />
        <mention id="written_nn03.29" variable="i" concept="i" />
        <mention id="written_nn03.31" variable="i" concept="i" />
        <mention id="written_nn03.32" variable="i" concept="i" />
        <mention id="written_nn03.33" variable="i" concept="i" />
        <mention id="written_nn03.34" variable="i" concept="i" />
        <mention id="written_nn03.38" variable="i" concept="i" />
        <mention id="written_nn03.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn03.1" variable="m" concept="man" />
        <mention id="written_nn03.3" variable="p" concept="person" />
        <implicitrole id="written_nn03.3" parentvariable="h2" parentconcept="hire-01" argument="ARG0" />
        <mention id="written_nn03.5" variable="h2" concept="he" />
        <mention id="written_nn03.6" variable="h2" concept="he" />
        <mention id="written_nn03.11" variable="p2" concept="person" />
        <mention id="written_nn03.12" variable="h" concept="he" />
        <mention id="written_nn03.27" variable="p" concept="person" />
        <mention id="written_nn03.28" variable="h" concept="he" />
        <mention id="written_nn03.30" variable="h" concept="he" />
        <implicitrole id="written_nn03.31" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn03.2" variable="h" concept="highway" />
        <mention id="written_nn03.38" variable="h" concept="highway" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn03.2" variable="c2" concept="cemetery" />
        <mention id="written_nn03.4" variable="i" concept="it" />
        <mention id="written_nn03.10" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn03.2" variable="f" concept="family" />
        <mention id="written_nn03.13" variable="f" concept="family" />
        <implicitrole id="written_nn03.13" parentvariable="r" parentconcept="represent-01" argument="ARG1" />
        <mention id="written_nn03.24" variable="f" concept="family" />
        <implicitrole id="written_nn03.25" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn03.3" variable="c" concept="contract" />
        <mention id="written_nn03.26" variable="c" concept="contract" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn03.4" variable="p" concept="person" />
        <mention id="written_nn03.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn03.5" variable="m" concept="map" />
        <mention id="written_nn03.21" variable="m" concept="map" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn03.6" variable="c" concept="crew" />
        <mention id="written_nn03.6" variable="w" concept="we" />
        <mention id="written_nn03.10" variable="w" concept="we" />
        <mention id="written_nn03.11" variable="w" concept="we" />
        <mention id="written_nn03.14" variable="w" concept="we" />
        <mention id="written_nn03.16" variable="w" concept="we" />
        <mention id="written_nn03.20" variable="w" concept="we" />
        <mention id="written_nn03.29" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn03.6" variable="p" concept="person" />
        <mention id="written_nn03.7" variable="p2" concept="person" />
        <mention id="written_nn03.8" variable="h" concept="he" />
        <mention id="written_nn03.17" variable="p3" concept="person" />
        <mention id="written_nn03.18" variable="h" concept="he" />
        <mention id="written_nn03.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn03.6" variable="b" concept="backhoe" />
        <mention id="written_nn03.7" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn03.6" variable="p2" concept="person" />
        <mention id="written_nn03.8" variable="p" concept="person" />
        <mention id="written_nn03.17" variable="p" concept="person" />
        <mention id="written_nn03.25" variable="p" concept="person" />
        <mention id="written_nn03.34" variable="p" concept="person" />
        <mention id="written_nn03.37" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn03.11" variable="w2" concept="write-01" />
        <mention id="written_nn03.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn03.12" variable="h2" concept="hat" />
        <mention id="written_nn03.30" variable="h2" concept="hat" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn03.13" variable="p" concept="person" />
        <mention id="written_nn03.14" variable="h" concept="he" />
        <mention id="written_nn03.16" variable="h" concept="he" />
        <mention id="written_nn03.23" variable="d" concept="dentist" />
        <mention id="written_nn03.24" variable="h" concept="he" />
        <mention id="written_nn03.35" variable="d" concept="dentist" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn03.13" variable="c" concept="chair" />
        <mention id="written_nn03.23" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn03.15" variable="o" concept="one" />
        <mention id="written_nn03.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nn03.17" variable="p2" concept="pass-03" />
        <mention id="written_nn03.18" variable="d" concept="do-02" />
        <implicitrole id="written_nn03.18" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nn03.20" variable="s" concept="slope" />
        <mention id="written_nn03.28" variable="h2" concept="hillside" />
        <mention id="written_nn03.39" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-19">
        <implicitrole id="written_nn03.20" parentvariable="r" parentconcept="run-02" argument="ARG0" />
        <mention id="written_nn03.21" variable="t2" concept="they" />
        <mention id="written_nn03.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nn03.26" variable="s" concept="site" />
        <mention id="written_nn03.29" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nn03.26" variable="d" concept="department" />
        <mention id="written_nn03.27" variable="t" concept="they" />
        <implicitrole id="written_nn03.27" parentvariable="l" parentconcept="lose-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nn03.26" variable="c2" concept="cover-01" />
        <implicitrole id="written_nn03.27" parentvariable="a2" parentconcept="argue-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nn03.27" variable="a2" concept="argue-01" />
        <implicitrole id="written_nn03.27" parentvariable="l" parentconcept="lose-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nn03.32" variable="b" concept="bead" />
        <mention id="written_nn03.33" variable="i2" concept="it" />
        <mention id="written_nn03.34" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nn03.35" variable="c3" concept="check" />
        <mention id="written_nn03.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nn03.35" variable="m" concept="marker" />
        <mention id="written_nn03.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nn03.36" variable="c" concept="church" />
        <mention id="written_nn03.37" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
