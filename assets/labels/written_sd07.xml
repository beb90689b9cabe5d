<document>
  <sentences docid="written_sd07">
    <amr id="written_sd07.1" order="1" />
    <amr id="written_sd07.2" order="2" />
    <amr id="written_sd07.3" order="3" />
    <amr id="written_sd07.4" order="4" />
    <amr id="written_sd07.5" order="5" />
    <amr id="written_sd07.6" order="6" />
    <amr id="written_sd07.7" order="7" />
    <amr id="written_sd07.8" order="8" />
    <amr id="written_sd07.9" order="9" />
    <amr id="written_sd07.10" order="10" />
    <amr id="written_sd07.11" order="11" />
    <amr id="written_sd07.12" order="12" />
    <amr id="written_sd07.13" order="13" />
    <amr id="written_sd07.14" order="14" />
    <amr id="written_sd07.15" order="15" />
    <amr id="written_sd07.16" order="16" />
    <amr id="written_sd07.17" order="17" />
    <amr id="written_sd07.18" order="18" />
    <amr id="written_sd07.19" order="19" />
    <amr id="written_sd07.20" order="20" />
    <amr id="written_sd07.21" order="21" />
    <amr id="written_sd07.22" order="22" />
    <amr id="written_sd07.23" order="23" />
    <amr id="written_sd07.24" order="24" />
    <amr id="written_sd07.25" order="25" />
    <amr id="written_sd07.26" order="26" />
    <amr id="written_sd07.27" order="27" />
    <amr id="written_sd07.28" order="28" />
    <amr id="written_sd07.29" order="29" />
    <amr id="written_sd07.30" order="30" />
    <amr id="written_sd07.31" order="31" />
    <amr id="written_sd07.32" order="32" />
    <amr id="written_sd07.33" order="33" />
    <amr id="written_sd07.34" order="34" />
    <amr id="written_sd07.35" order="35" />
    <amr id="written_sd07.36" order="36" />
    <amr id="written_sd07.37" order="37" />
    <amr id="written_sd07.38" order="38" />
    <amr id="written_sd07.39" order="39" />
    <amr id="written_sd07.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd07.1" variable="w" concept="woman" />
        <mention id="written_sd07.4" variable="i" concept="i" />
        <mention id="written_sd07.7" variable="s" concept="she" />
        <mention id="written_sd07.12" variable="y" concept="you" />
        <mention id="written_sd07.14" variable="i" concept="i" />
        <mention id="written_sd07.15" variable="y" concept="you" />
        <mention id="written_sd07.16" variable="y" concept="you" />
        <mention id="written_sd07.17" variable="i" concept="i" />
        <mention id="written_sd07.26" variable="s" concept="she" />
        <mention id="written_sd07.33" variable="y" concept="you" />
        <mention id="written_sd07.34" variable="i" concept="i" />
        <mention id="written_sd07.40" variable="s" concept="she" />
        <implicitrole id="written_sd07.40" parentvariable="r" parentconcept="ride-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd07.1" variable="y" concept="you" />
        <mention id="written_sd07.2" variable="p" concept="person" />
        <mention id="written_sd07.5" variable="y" concept="you" />
        <mention id="written_sd07.6" variable="h" concept="he" />
        <mention id="written_sd07.8" variable="h" concept="he" />
        <mention id="written_sd07.9" variable="h" concept="he" />
        <mention id="written_sd07.19" variable="p" concept="person" />
        <mention id="written_sd07.22" variable="h" concept="he" />
        <mention id="written_sd07.23" variable="y" concept="you" />
        <mention id="written_sd07.32" variable="h" concept="he" />
        <mention id="written_sd07.33" variable="i" concept="i" />
        <mention id="written_sd07.34" variable="y" concept="you" />
        <mention id="written_sd07.36" variable="y" concept="you" />
        <mention id="written_sd07.37" variable="y" concept="you" />
        <mention id="written_sd07.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd07.2" variable="a" concept="app" />
        <mention id="written_sd07.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd07.5" variable="d" concept="drive-01" />
        <mention id="written_sd07.6" variable="d" concept="drive-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd07.7" variable="p" concept="painting" />
        <mention id="written_sd07.8" variable="i" concept="it" />
        <mention id="written_sd07.9" variable="p" concept="picture" />
        <mention id="written_sd07.10" variable="i" concept="it" />
        <mention id="written_sd07.11" variable="i" concept="it" />
        <mention id="written_sd07.13" variable="i" concept="it" />
        <mention id="written_sd07.15" variable="c" concept="cow" />
        <mention id="written_sd07.16" variable="i" concept="it" />
        <mention id="written_sd07.17" variable="i2" concept="it" />
        <mention id="written_sd07.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd07.11" variable="h2" concept="he" />
        <mention id="written_sd07.12" variable="p2" concept="person" />
        <mention id="written_sd07.13" variable="h" concept="he" />
        <mention id="written_sd07.14" variable="h" concept="he" />
        <mention id="written_sd07.15" variable="h" concept="he" />
        <mention id="written_sd07.15" variable="y2" concept="you" />
        <implicitrole id="written_sd07.16" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <mention id="written_sd07.18" variable="h" concept="he" />
        <mention id="written_sd07.28" variable="h" concept="he" />
        <mention id="written_sd07.31" variable="h" concept="he" />
        <mention id="written_sd07.39" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd07.11" variable="p2" concept="person" />
        <mention id="written_sd07.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd07.16" variable="t" concept="take-01" />
        <mention id="written_sd07.17" variable="t" concept="take-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd07.18" variable="f" concept="frog" />
        <mention id="written_sd07.39" variable="f" concept="frog" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd07.18" variable="k" concept="keep-01" />
        <mention id="written_sd07.22" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd07.20" variable="p" concept="passenger" />
        <mention id="written_sd07.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd07.20" variable="t2" concept="thing" />
        <mention id="written_sd07.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sd07.25" variable="t" concept="they" />
        <mention id="written_sd07.32" variable="t" concept="they" />
        <mention id="written_sd07.39" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sd07.25" variable="l" concept="light" />
        <mention id="written_sd07.32" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sd07.26" variable="p" concept="phone" />
        <mention id="written_sd07.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sd07.33" variable="b" concept="block" />
        <mention id="written_sd07.38" variable="b" concept="block" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sd07.33" variable="g" concept="go-02" />
        <mention id="written_sd07.38" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sd07.35" variable="o" concept="okay" />
        <mention id="written_sd07.36" variable="o" concept="okay" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
