<document>
  <sentences docid="written_sb11">
    <amr id="written_sb11.1" order="1" />
    <amr id="written_sb11.2" order="2" />
    <amr id="written_sb11.3" order="3" />
    <amr id="written_sb11.4" order="4" />
    <amr id="written_sb11.5" order="5" />
    <amr id="written_sb11.6" order="6" />
    <amr id="written_sb11.7" order="7" />
    <amr id="written_sb11.8" order="8" />
    <amr id="written_sb11.9" order="9" />
    <amr id="written_sb11.10" order="10" />
    <amr id="written_sb11.11" order="11" />
    <amr id="written_sb11.12" order="12" />
    <amr id="written_sb11.13" order="13" />
    <amr id="written_sb11.14" order="14" />
    <amr id="written_sb11.15" order="15" />
    <amr id="written_sb11.16" order="16" />
    <amr id="written_sb11.17" order="17" />
    <amr id="written_sb11.18" order="18" />
    <amr id="written_sb11.19" order="19" />
    <amr id="written_sb11.20" order="20" />
    <amr id="written_sb11.21" order="21" />
    <amr id="written_sb11.22" order="22" />
    <amr id="written_sb11.23" order="23" />
    <amr id="written_sb11.24" order="24" />
    <amr id="written_sb11.25" order="25" />
    <amr id="written_sb11.26" order="26" />
    <amr id="written_sb11.27" order="27" />
    <amr id="written_sb11.28" order="28" />
    <amr id="written_sb11.29" order="29" />
    <amr id="written_sb11.30" order="30" />
    <amr id="written_sb11.31" order="31" />
    <amr id="written_sb11.32" order="32" />
    <amr id="written_sb11.33" order="33" />
    <amr id="written_sb11.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb11.1" variable="i" concept="i" />
        <mention id="written_sb11.2" variable="i" concept="i" />
        <mention id="written_sb11.6" variable="i" concept="i" />
        <mention id="written_sb11.8" variable="s3" concept="sir" />
        <mention id="written_sb11.12" variable="y" concept="you" />
        <mention id="written_sb11.13" variable="i" concept="i" />
        <mention id="written_sb11.16" variable="y" concept="you" />
        <mention id="written_sb11.17" variable="i" concept="i" />
        <mention id="written_sb11.20" variable="i" concept="i" />
        <mention id="written_sb11.21" variable="y" concept="you" />
        <mention id="written_sb11.22" variable="i" concept="i" />
        <mention id="written_sb11.23" variable="y" concept="you" />
        <mention id="written_sb11.24" variable="y" concept="you" />
        <implicitrole id="written_sb11.25" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sb11.29" variable="i" concept="i" />
        <mention id="written_sb11.30" variable="i" concept="i" />
        <mention id="written_sb11.31" variable="y" concept="you" />
        <mention id="written_sb11.33" variable="i" concept="i" />
        <mention id="written_sb11.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb11.2" variable="v" concept="villa" />
        <mention id="written_sb11.7" variable="h2" concept="house" />
        <implicitrole id="written_sb11.34" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb11.4" variable="s" concept="servant" />
        <mention id="written_sb11.6" variable="o2" concept="one" />
        <mention id="written_sb11.33" variable="s2" concept="servant" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb11.5" variable="p" concept="person" />
        <mention id="written_sb11.9" variable="p" concept="person" />
        <mention id="written_sb11.15" variable="h" concept="he" />
        <mention id="written_sb11.29" variable="m" concept="man" />
        <mention id="written_sb11.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb11.6" variable="w" concept="woman" />
        <mention id="written_sb11.7" variable="t" concept="this" />
        <mention id="written_sb11.8" variable="s2" concept="she" />
        <mention id="written_sb11.9" variable="i" concept="i" />
        <mention id="written_sb11.10" variable="i" concept="i" />
        <mention id="written_sb11.17" variable="s" concept="she" />
        <mention id="written_sb11.30" variable="p2" concept="person" />
        <mention id="written_sb11.31" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb11.10" variable="p" concept="person" />
        <mention id="written_sb11.11" variable="s" concept="she" />
        <mention id="written_sb11.13" variable="s2" concept="she" />
        <mention id="written_sb11.19" variable="l2" concept="lady" />
        <mention id="written_sb11.20" variable="s" concept="she" />
        <mention id="written_sb11.21" variable="s2" concept="she" />
        <mention id="written_sb11.23" variable="i" concept="i" />
        <mention id="written_sb11.24" variable="i" concept="i" />
        <mention id="written_sb11.25" variable="p" concept="person" />
        <mention id="written_sb11.28" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb11.21" variable="t" concept="take-out-11" />
        <mention id="written_sb11.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb11.23" variable="t" concept="tell-01" />
        <mention id="written_sb11.24" variable="t" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb11.25" variable="s" concept="say-01" />
        <mention id="written_sb11.31" variable="a" concept="admit-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb11.29" variable="t2" concept="trousers" />
        <mention id="written_sb11.34" variable="t" concept="trousers" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
