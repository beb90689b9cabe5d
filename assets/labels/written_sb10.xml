<document>
  <sentences docid="written_sb10">
    <amr id="written_sb10.1" order="1" />
    <amr id="written_sb10.2" order="2" />
    <amr id="written_sb10.3" order="3" />
    <amr id="written_sb10.4" order="4" />
    <amr id="written_sb10.5" order="5" />
    <amr id="written_sb10.6" order="6" />
    <amr id="written_sb10.7" order="7" />
    <amr id="written_sb10.8" order="8" />
    <amr id="written_sb10.9" order="9" />
    <amr id="written_sb10.10" order="10" />
    <amr id="written_sb10.11" order="11" />
    <amr id="written_sb10.12" order="12" />
    <amr id="written_sb10.13" order="13" />
    <amr id="written_sb10.14" order="14" />
    <amr id="written_sb10.15" order="15" />
    <amr id="written_sb10.16" order="16" />
    <amr id="written_sb10.17" order="17" />
    <amr id="written_sb10.18" order="18" />
    <amr id="written_sb10.19" order="19" />
    <amr id="written_sb10.20" order="20" />
    <amr id="written_sb10.21" order="21" />
    <amr id="written_sb10.22" order="22" />
    <amr id="written_sb10.23" order="23" />
    <amr id="written_sb10.24" order="24" />
    <amr id="written_sb10.25" order="25" />
    <amr id="written_sb10.26" order="26" />
    <amr id="written_sb10.27" order="27" />
    <amr id="written_sb10.28" order="28" />
    <amr id="written_sb10.29" order="29" />
    <amr id="written_sb10.30" order="30" />
    <amr id="written_sb10.31" order="31" />
    <amr id="written_sb10.32" order="32" />
    <amr id="written_sb10.33" order="33" />
    <amr id="written_sb10.34" order="34" />
    <amr id="written_sb10.35" order="35" />
    <amr id="written_sb10.36" order="36" />
    <amr id="written_sb10.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb10.1" variable="i" concept="i" />
        <mention id="written_sb10.2" variable="i" concept="i" />
        <mention id="written_sb10.5" variable="i2" concept="i" />
        <mention id="written_sb10.12" variable="i" concept="i" />
        <mention id="written_sb10.13" variable="i" concept="i" />
        <mention id="written_sb10.16" variable="i" concept="i" />
        <mention id="written_sb10.17" variable="i2" concept="i" />
        <mention id="written_sb10.21" variable="i" concept="i" />
        <mention id="written_sb10.22" variable="i" concept="i" />
        <mention id="written_sb10.23" variable="i" concept="i" />
        <mention id="written_sb10.24" variable="y" concept="you" />
        <mention id="written_sb10.31" variable="i" concept="i" />
        <mention id="written_sb10.34" variable="i" concept="i" />
        <mention id="written_sb10.35" variable="y" concept="you" />
        <mention id="written_sb10.36" variable="y" concept="you" />
        <mention id="written_sb10.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb10.1" variable="w" concept="write-01" />
        <mention id="written_sb10.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb10.2" variable="t" concept="table" />
        <mention id="written_sb10.17" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb10.5" variable="p" concept="person" />
        <mention id="written_sb10.6" variable="h" concept="he" />
        <mention id="written_sb10.7" variable="i" concept="i" />
        <mention id="written_sb10.10" variable="h2" concept="he" />
        <mention id="written_sb10.11" variable="h3" concept="he" />
        <mention id="written_sb10.19" variable="p" concept="person" />
        <mention id="written_sb10.20" variable="h2" concept="he" />
        <mention id="written_sb10.27" variable="h" concept="he" />
        <mention id="written_sb10.28" variable="h" concept="he" />
        <mention id="written_sb10.29" variable="h" concept="he" />
        <mention id="written_sb10.30" variable="h2" concept="he" />
        <mention id="written_sb10.31" variable="p" concept="person" />
        <mention id="written_sb10.32" variable="h2" concept="he" />
        <implicitrole id="written_sb10.32" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb10.6" variable="p" concept="person" />
        <mention id="written_sb10.7" variable="h" concept="he" />
        <mention id="written_sb10.9" variable="h" concept="he" />
        <implicitrole id="written_sb10.13" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="written_sb10.14" variable="m" concept="man" />
        <mention id="written_sb10.15" variable="h" concept="he" />
        <mention id="written_sb10.17" variable="b" concept="beg-01" />
        <mention id="written_sb10.18" variable="h2" concept="he" />
        <mention id="written_sb10.19" variable="h" concept="he" />
        <mention id="written_sb10.19" variable="i" concept="i" />
        <mention id="written_sb10.20" variable="i" concept="i" />
        <mention id="written_sb10.22" variable="y" concept="you" />
        <mention id="written_sb10.23" variable="h" concept="he" />
        <mention id="written_sb10.24" variable="h" concept="he" />
        <mention id="written_sb10.25" variable="i" concept="i" />
        <mention id="written_sb10.26" variable="y" concept="you" />
        <mention id="written_sb10.27" variable="i" concept="i" />
        <mention id="written_sb10.32" variable="p" concept="person" />
        <mention id="written_sb10.33" variable="h" concept="he" />
        <mention id="written_sb10.34" variable="h" concept="he" />
        <mention id="written_sb10.35" variable="h" concept="he" />
        <mention id="written_sb10.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb10.7" variable="p" concept="promote-01" />
        <mention id="written_sb10.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb10.10" variable="w" concept="we" />
        <mention id="written_sb10.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb10.10" variable="p" concept="port" />
        <mention id="written_sb10.19" variable="p2" concept="port" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb10.11" variable="b" concept="balcony" />
        <mention id="written_sb10.12" variable="b" concept="balcony" />
        <mention id="written_sb10.25" variable="b" concept="balcony" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb10.13" variable="s" concept="scribe" />
        <mention id="written_sb10.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb10.15" variable="o2" concept="orchard" />
        <mention id="written_sb10.29" variable="o2" concept="orchard" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb10.15" variable="m" concept="mules" />
        <mention id="written_sb10.22" variable="m" concept="mules" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb10.29" variable="f" concept="find-out-03" />
        <mention id="written_sb10.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb10.31" variable="t" concept="trunk" />
        <mention id="written_sb10.33" variable="t3" concept="trunk" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sb10.35" variable="p" concept="possible-01" />
        <mention id="written_sb10.36" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
