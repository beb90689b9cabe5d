<document>
  <sentences docid="written_na12">
    <amr id="written_na12.1" order="1" />
    <amr id="written_na12.2" order="2" />
    <amr id="written_na12.3" order="3" />
    <amr id="written_na12.4" order="4" />
    <amr id="written_na12.5" order="5" />
    <amr id="written_na12.6" order="6" />
    <amr id="written_na12.7" order="7" />
    <amr id="written_na12.8" order="8" />
    <amr id="written_na12.9" order="9" />
    <amr id="written_na12.10" order="10" />
    <amr id="written_na12.11" order="11" />
    <amr id="written_na12.12" order="12" />
    <amr id="written_na12.13" order="13" />
    <amr id="written_na12.14" order="14" />
    <amr id="written_na12.15" order="15" />
    <amr id="written_na12.16" order="16" />
    <amr id="written_na12.17" order="17" />
    <amr id="written_na12.18" order="18" />
    <amr id="written_na12.19" order="19" />
    <amr id="written_na12.20" order="20" />
    <amr id="written_na12.21" order="21" />
    <amr id="written_na12.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na12.1" variable="y" concept="you" />
        <mention id="written_na12.2" variable="y" concept="you" />
        <mention id="written_na12.4" variable="y" concept="you" />
        <mention id="written_na12.5" variable="y" concept="you" />
        <mention id="written_na12.6" variable="y" concept="you" />
        <mention id="written_na12.7" variable="y" concept="you" />
        <mention id="written_na12.9" variable="y" concept="you" />
        <mention id="written_na12.10" variable="y" concept="you" />
        <mention id="written_na12.11" variable="y" concept="you" />
        <mention id="written_na12.12" variable="y" concept="you" />
        <mention id="written_na12.13" variable="y" concept="you" />
        <implicitrole id="written_na12.15" parentvariable="t" parentconcept="tip-01" argument="ARG0" />
        <implicitrole id="written_na12.15" parentvariable="l" parentconcept="lower-05" argument="ARG0" />
        <implicitrole id="written_na12.15" parentvariable="f" parentconcept="fill-01" argument="ARG0" />
        <mention id="written_na12.16" variable="y" concept="you" />
        <mention id="written_na12.17" variable="y" concept="you" />
        <mention id="written_na12.18" variable="y" concept="you" />
        <implicitrole id="written_na12.19" parentvariable="r" parentconcept="repeat-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na12.2" variable="t2" concept="toughen-01" />
        <mention id="written_na12.3" variable="h" concept="harden-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na12.5" variable="t" concept="tray" />
        <mention id="written_na12.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na12.8" variable="p2" concept="plant" />
        <implicitrole id="written_na12.9" parentvariable="m3" parentconcept="move-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na12.9" variable="p" concept="patch" />
        <mention id="written_na12.9" variable="a" concept="any" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na12.10" variable="b" concept="bed" />
        <implicitrole id="written_na12.11" parentvariable="d" parentconcept="dig-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na12.12" variable="s" concept="seedling" />
        <mention id="written_na12.15" variable="p" concept="plant" />
        <implicitrole id="written_na12.18" parentvariable="t" parentconcept="tie-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na12.13" variable="s" concept="stem" />
        <mention id="written_na12.14" variable="s" concept="stem" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na12.13" variable="b" concept="bury-01" />
        <mention id="written_na12.14" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na12.13" variable="h" concept="hole" />
        <implicitrole id="written_na12.15" parentvariable="l" parentconcept="lower-05" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na12.16" variable="p" concept="push-01" />
        <mention id="written_na12.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na12.16" variable="s" concept="stake" />
        <implicitrole id="written_na12.18" parentvariable="t" parentconcept="tie-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na12.20" variable="i" concept="i" />
        <mention id="written_na12.21" variable="i" concept="i" />
        <mention id="written_na12.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_na12.20" variable="p" concept="person" />
        <mention id="written_na12.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_na12.20" variable="b" concept="bury-01" />
        <mention id="written_na12.21" variable="m" concept="method" />
        <mention id="written_na12.22" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
